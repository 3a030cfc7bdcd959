"""The commands, with their arguments and help."""

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

import judge
from judge.cli.options import add_options, unset_options
from judge.model.errors import choices_hint


class _Command(NamedTuple):
    handler: str
    job: str
    operand: tuple[str, str | None, str] | None  # its name, how many, and its help
    options: str
    examples: str


_JUDGING = "problem language seed jobs sanitize time-limit memory-limit strict"
_PATHS = ("PATH", "*", "files or folders (default: solutions/)")
_FILE = ("FILE", None, "one solution")
_PROBLEM = ("PROBLEM", None, "a problem's number, such as 14940")
_COMMANDS = {
    "run": _Command(
        "run:run_command",
        "judge solutions (also plain `judge`)",
        _PATHS,
        f"{_JUDGING} case input all thorough no-generated no-shrink rerun save watch json html",
        """judge run                            everything in solutions/
        judge run 14940.py                   one file; its name tells the problem
        judge run maze.cpp --problem 2178    or tell it yourself
        judge run 14940.py --input -         paste an input, and see what is printed
        judge run 14940.py --watch           judge again on every save""",
    ),
    "stress": _Command(
        "stress:stress_command",
        "try fresh random inputs until one fails",
        ("FILE", "*", "solutions (default: all in solutions/, which share the time)"),
        f"{_JUDGING} seconds no-shrink save json html",
        """judge stress 14940.py                for 30 seconds
        judge stress 14940.py --seconds 300 --save""",
    ),
    "compare": _Command(
        "compare:compare_command",
        "say which solution is faster, by how much, and how surely",
        _PATHS,
        f"{_JUDGING} seconds size scaling no-generated rerun json html markdown",
        """judge compare                        every problem with two solutions or more
        judge compare a/14940.py b/14940.java --seconds 60
        judge compare solutions/14940 --size 500x500 --scaling""",
    ),
    "add": _Command(
        "cases:add_command",
        "turn a pasted input into a case",
        _PROBLEM,
        "name output",
        """judge add 14940 --name 'walled in'   paste the input, then press Ctrl-D
        judge add 1000 --output answer.txt < input.txt""",
    ),
    "gen": _Command(
        "cases:gen_command",
        "write the generated cases as files",
        _PROBLEM,
        "out seed jobs case thorough",
        "judge gen 2178 --out test",
    ),
    "oracle": _Command(
        "cases:oracle_command",
        "check an input and print its right answer",
        _PROBLEM,
        "",
        "judge oracle 2178 < maze.txt",
    ),
    "pack": _Command(
        "pack:pack_command",
        "print a solution as the site wants it, once it passes",
        _FILE,
        "problem language seed jobs time-limit memory-limit strict no-generated rerun",
        "judge pack src/Boj2178.java > Main.java",
    ),
    "problems": _Command(
        "checks:problems_command",
        "list the problems, or show one",
        ("PROBLEM", "?", "show this one's format and shapes"),
        "cases thorough",
        """judge problems
        judge problems 14940""",
    ),
    "verify": _Command(
        "checks:verify_command",
        "check the problems themselves, and programs marked `judge: expect`",
        ("PROBLEM", "*", "default: all of them"),
        "seed jobs thorough rerun strict",
        "judge verify 2178 14940",
    ),
    "doctor": _Command(
        "checks:doctor_command",
        "show which languages work here, and how to install the rest",
        None,
        "jobs strict",
        "judge doctor",
    ),
    "init": _Command(
        "init:init_command",
        "start a workspace, or a problem of your own",
        ("FOLDER", "?", "default: the current one"),
        "problem",
        """judge init                           solutions/, cases/, judge.yaml, Makefile
        judge init --problem 5427            a commented cases/5427/problem.yaml""",
    ),
    "listen": _Command(
        "listen:listen_command",
        "receive samples from the Competitive Companion extension",
        None,
        "port once",
        "judge listen                         then click the extension's button",
    ),
}
_START = """judge run 14940.py           judge one file; its name tells the problem
        judge                        judge everything in solutions/
        judge compare                which of your solutions is faster
        judge run --help             a command's options"""
_STATUSES = """
exit status: 0 all as expected; 1 a solution failed; 2 the call or one of your
files is wrong; 3 an oracle, generator or checker failed; 130 interrupted."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}.\nSee `{self.prog} --help`.\n")


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    first = arguments[0] if arguments else ""
    if first in _COMMANDS:
        name, rest = first, arguments[1:]
    elif first in ("-h", "--help", "help", "--version"):
        _overview().parse_args(["--version" if first == "--version" else "--help"])
        raise AssertionError("argparse exits after either")
    elif first.isalpha() and not os.path.exists(first):
        _overview().error(f"'{first}' is no command or file. {choices_hint(first, _COMMANDS)[:-1]}")
    else:
        name, rest = "run", arguments
    return _parser_of(name).parse_intermixed_args(rest, Namespace(**unset_options()))


def _examples(text: str) -> str:
    return "examples:\n" + "".join(f"  {line.strip()}\n" for line in text.split("\n"))


def _overview() -> _Parser:
    listed = "".join(f"\n  {name:<10}{command.job}" for name, command in _COMMANDS.items())
    parser = _Parser(
        prog="judge",
        usage="judge [COMMAND] [ARGUMENTS]",
        description=f"A local judge for grid and BFS problems.\n\ncommands:{listed}",
        epilog=_examples(_START) + _STATUSES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridjudge {judge.__version__}")
    return parser


def _parser_of(name: str) -> _Parser:
    command = _COMMANDS[name]
    operand, count, text = command.operand or ("", None, "")
    shown = {"*": f" [{operand}...]", "?": f" [{operand}]", None: f" {operand}".rstrip()}[count]
    parser = _Parser(
        prog=f"judge {name}",
        usage=f"judge {name}{shown}" + " [OPTIONS]" * bool(command.options),
        description=f"{command.job[0].upper()}{command.job[1:]}.",
        epilog=_examples(command.examples),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if operand:
        parser.add_argument("operand", metavar=operand, nargs=count, help=text)
    add_options(parser, command.options)
    parser.set_defaults(handler=command.handler)
    return parser

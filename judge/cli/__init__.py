"""Arguments, printing and exit statuses. Nothing below this floor prints or exits."""

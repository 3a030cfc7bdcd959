// The label that follows the pointer. It is only ever given text.

const tip = document.getElementById("tip");

function showTip(x, y, lines) {
  tip.textContent = lines.join("\n");
  tip.hidden = false;
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = y + 18 + tip.offsetHeight < clientHeight;
  tip.style.left = `${Math.max(0, Math.min(x + 14, clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${fitsBelow ? y + 18 : y - 10 - tip.offsetHeight}px`;
}

function hideTip() {
  tip.hidden = true;
}

// `describe` gets the element and the event, and gives lines or nothing. A finger's tap counts too.
function offerTips(root, selector, describe) {
  for (const type of ["pointermove", "pointerdown"]) {
    root.addEventListener(type, (event) => {
      const element = event.target.closest(selector);
      if (!element) return;
      const lines = describe(element, event);
      if (lines) showTip(event.clientX, event.clientY, lines);
      else hideTip();
    });
  }
}

document.addEventListener("pointerout", (event) => event.pointerType === "touch" || hideTip());
document.addEventListener("pointerdown", hideTip, { capture: true });
document.addEventListener("scroll", hideTip);
offerTips(document, "[data-tip]", (element) => [element.dataset.tip]);

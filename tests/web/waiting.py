"""Waiting for the page between clicks."""

# The page ignores a second tap on one spot within 250 ms. Stamping each tap 260 ms later saves the wait.
SPACE_OUT_TAPS = """{
  let delay = 0;
  addEventListener('click', (event) => {
    if (!event.isTrusted) return;
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + (delay += 260) });
  }, { capture: true });
}"""
UNTIL_IT_MATCHES = """(selector) => new Promise((done, fail) => {
  const timer = setTimeout(() => fail(new Error(`nothing matched ${selector}`)), 30000);
  const observer = new MutationObserver(look);
  function look() {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    clearTimeout(timer);
    done();
  }
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
})"""


def wait_until_idle(page, screen):
    """Wait until the element `screen` has drawn the server's answer. Playwright's `wait_for` would poll."""
    page.evaluate(UNTIL_IT_MATCHES, f"{screen}[aria-busy=false]")

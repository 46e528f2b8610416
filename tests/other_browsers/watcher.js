// Runs before a page's own scripts, and tells the tests what goes wrong in it.
{
  const report = (what) => {
    // Waiting for the answer means that no test can end before its error has arrived.
    const request = new XMLHttpRequest();
    request.open("POST", "/page-error", false);
    request.send(`${location.pathname}: ${what}`);
  };
  const describe = ({ message, filename, lineno, target }) =>
    message ? `${message} (${filename}:${lineno})` : `${target.src ?? target.href} did not load`;

  // A file that fails to load is heard of only in the capturing phase.
  addEventListener("error", (event) => report(describe(event)), true);
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => report(`${event.violatedDirective}: ${event.blockedURI}`));
  console.error = (...words) => report(words.join(" "));
}

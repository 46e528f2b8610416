// Opens a saved file: unpacks it, and shows the page that the address names after its "#".
// It stands in the file as it is, so it imports nothing.
(async () => {
  /** @typedef {{address: string, document: number, stored: object[]}} Page */
  const TYPES = { js: "text/javascript", svg: "image/svg+xml" };

  const bytes = Uint8Array.from(atob(document.getElementById("contents").textContent), (sign) => sign.charCodeAt(0));
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  /** @type {{pages: Page[], documents: string[], files: Record<string, string>}} */
  const { pages, documents, files } = await unpacked.json();

  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const urlOf = (name) => {
    const text = () => files[name].replace(/"saved:([^"]+)"/g, (_, imported) => `"${urlOf(imported)}"`);
    return (urls[name] ??= URL.createObjectURL(new Blob([text()], { type: TYPES[name.split(".").at(-1)] })));
  };
  const nameIn = (/** @type {Element} */ node) =>
    (node.getAttribute("src") ?? node.getAttribute("href")).replace("saved:", "");

  // A page's addresses begin with its number, as they would with a server's prefix.
  const numberInAddress = () => Number(/^#\/(\d+)\//.exec(location.hash)?.[1] ?? 0);
  const number = pages[numberInAddress()] ? numberInAddress() : 0;
  const hrefOf = (/** @type {number} */ page) => `${location.href.split("#")[0]}#/${page}${pages[page].address}`;

  /** @param {Document} page */
  function connectLinks(page) {
    for (const link of page.querySelectorAll("a[href^='/']:not([href^='//'])")) {
      const held = pages.findIndex(({ address }) => address === link.getAttribute("href"));
      if (held < 0) link.replaceWith(...link.childNodes);
      else link.setAttribute("href", hrefOf(held));
    }
    for (const link of page.querySelectorAll("a[href^='#']")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        const target = document.getElementById(link.getAttribute("href").slice(1));
        target?.setAttribute("tabindex", "-1");
        target?.focus({ preventScroll: true });
        target?.scrollIntoView();
      });
    }
    const keepScroll = () => history.replaceState({ ...history.state, scrollY }, "");
    addEventListener("click", keepScroll, { capture: true });
    addEventListener("scrollend", keepScroll);
    addEventListener("popstate", (event) => {
      if (numberInAddress() === number) return;
      event.stopImmediatePropagation();
      location.reload();
    });
  }

  /** @param {Document} page */
  function show(page) {
    for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
      document.head.appendChild(document.createElement("style")).textContent = files[nameIn(sheet)];
    }
    for (const image of page.querySelectorAll("img[src^='saved:']")) image.setAttribute("src", urlOf(nameIn(image)));
    document.querySelector("link[rel=icon]").setAttribute("href", urlOf("icon.svg"));
    Object.assign(page.body.dataset, { root: `/${number}`, start: `/${number}${pages[number].address}` });
    if (files["plotly.min.js"]) page.body.dataset.plotly = urlOf("plotly.min.js");
    const back = page.getElementById("back-to-start");
    if (back && number) Object.assign(back, { href: hrefOf(0), hidden: false, textContent: `‹ ${firstTitle}` });
    document.title = page.title;
    document.documentElement.className = page.documentElement.className;
    document.body.replaceWith(page.body);
  }

  const firstTitle = document.title.replace(/ · Cardsim$/, "");
  const page = new DOMParser().parseFromString(documents[pages[number].document], "text/html");
  const scripts = [...page.querySelectorAll("script[src]")].map(nameIn);
  Reflect.set(window, "storedAnswers", pages[number].stored);
  history.scrollRestoration = "manual";
  connectLinks(page);
  show(page);
  for (const name of scripts) await import(urlOf(name));
  scrollTo(0, history.state?.scrollY ?? 0);
})();

// Runs in an article, and fits each frame from the readers' site to the height that it reports.

addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === source && data?.parlourHeight > 0) frame.style.height = `${data.parlourHeight}px`;
  }
});

for (const frame of document.querySelectorAll("iframe")) {
  if (frame.src.endsWith("?embed")) frame.contentWindow?.postMessage("parlour-height", "*");
}

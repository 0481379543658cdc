// Files that come into the browser, and go out of it.

/** @param {(file: File) => void} chosen */
export function chooseFile(chosen) {
  // It names no endings, since an iPhone would then grey out those that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) chosen(input.files[0]);
    input.remove();
  };
  document.body.appendChild(input).click();
}

/** @param {(file: File) => void} dropped */
export function onDrop(dropped) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) dropped(event.dataTransfer.files[0]);
  });
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  // As plain text it would get `.txt` after its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

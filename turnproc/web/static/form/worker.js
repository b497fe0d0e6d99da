// Runs turnproc's own check, away from the page so that the form never freezes.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const started = (async () => {
  const archive = fetch("turnproc.zip").then((response) => response.arrayBuffer());
  const python = await loadPyodide();
  python.unpackArchive(await archive, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  return python.pyimport("turnproc.web.in_browser").check;
})();

onmessage = async ({ data: { name, order, brief, language } }) => {
  try {
    postMessage({ verdicts: JSON.parse((await started)(name, order, brief, language)) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

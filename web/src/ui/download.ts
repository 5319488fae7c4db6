const SPREAD_TILE = /\{\s+"at": \[\s+(\S+)\s+(\S+)\s+\],\s+("face": "\w+")\s+\}/g;

/** Have the browser save a JSON file, with each tile on one line. */
export function download(name: string, content: unknown): void {
  const text = JSON.stringify(content, null, 2).replace(SPREAD_TILE, '{"at": [$1 $2], $3}');
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text + "\n"], { type: "application/json" }));
  link.download = name;
  link.click();
}

// Loads a packet from a file.

import { request } from "../../shared/api.js";
import { field, openDialog } from "../../shared/dialog.js";
import { element } from "../../shared/dom.js";
import { say } from "../../shared/language.js";

export function openPacket() {
  const file = element("input", { type: "file", required: true, accept: ".json,.csv,.tsv,.txt" });
  const content = [field("packet_file", file), element("p", { class: "note" }, say("packet_help"))];
  openDialog("packet", "apply", content, () =>
    request("packet", { method: "POST", body: file.files?.[0] }),
  );
}

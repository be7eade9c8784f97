import { catalogue } from "../../../ui/text/catalogue.ts";

export const t = catalogue("transfer", {
  "export.title": "Keep a copy",
  "export.lead":
    "The file holds the campaign as of its last finished game, and can be imported on any Feverline server. It has the story so far, and nothing that is still sealed.",
  export: "Export the campaign",
  "import.title": "Import a campaign",
  "import.lead":
    "You become the host of a new copy, with new invitations for your group. Cover that was still concealed is dealt again.",
  "import.choose": "Choose a file",
  "import.none": "No file chosen",
  "import.missing": "Choose the exported file first.",
  "import.damaged": "The file is cut short or damaged.",
  "import.large": "That file is too large to be an exported campaign.",
  import: "Import",
});

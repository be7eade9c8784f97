/** Things that people type. Each must show as it was typed, and break no layout. */
export const HOSTILE_NAMES = {
  markup: `<img src=x onerror=alert(1)>{{name}}$&`,
  unbroken: "W".repeat(40),
  mixed: `\u202eمريم 👩‍🔬 李雷 Z${"\u0351\u036b\u0343".repeat(6)}`,
};

export const HOSTILE_CHAT = [
  `<script>alert(1)</script> **bold** [a](javascript:alert(1))`,
  "m".repeat(1000),
  "שלום 🦠🧪 नमस्ते",
];

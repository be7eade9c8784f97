import { preference } from "../preferences/preference.ts";

export const theme = preference("theme", ["system", "light", "dark"]);

export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = theme.get();
  };
  apply();
  theme.subscribe(apply);
}

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const chosenTheme = (): Theme => THEMES.find((theme) => theme === localStorage.getItem("theme")) ?? "system";

export function applyTheme(theme = chosenTheme()): void {
  localStorage.setItem("theme", theme);
  document.documentElement.dataset.theme = theme;
}

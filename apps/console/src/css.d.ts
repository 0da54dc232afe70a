/** Vite links a style sheet into the page, and the report's build gives its text. */
declare module "*.css" {
  const text: string;
  export default text;
}

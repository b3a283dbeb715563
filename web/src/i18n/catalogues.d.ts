/** Made from the folders of `engine/words/locales` by `scripts/lib/catalogues.mjs`. */
declare module "virtual:catalogues" {
  interface Spoken {
    tag: import("#wasm").Language;
    /** In its own words. */
    name: string;
    load(): Promise<{ default: import("./catalogue").CatalogueSource }>;
  }
  /** English, and then the others by their tags. */
  const languages: [Spoken, ...Spoken[]];
  export default languages;
}

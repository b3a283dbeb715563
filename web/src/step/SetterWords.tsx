import type { Preface } from "#wasm";

/** A puzzle's title, its setter's name, and its rules in the setter's words. */
export function SetterWords({ of: { title, author, ruleset } }: { of: Preface }) {
  if (!title && !author && !ruleset) return null;
  return (
    <blockquote className="prose setter-words" dir="auto">
      {(title || author) && (
        <p>
          <cite>{title}</cite>
          {title && author && " · "}
          {author}
        </p>
      )}
      {ruleset && <p>{ruleset}</p>}
    </blockquote>
  );
}

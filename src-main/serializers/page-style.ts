/** Base stylesheet of all generated pages, using system fonts. */
export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fbf9f4; --tint: #f1ede3; --ink: #1d1b17; --muted: #5f5a50; --rule: #dcd6c8;
  --accent: #1c4f8f; --danger: #a3261b; --warning: #7d5200; --good: #22663a;
  --serif: Charter, 'Iowan Old Style', 'Source Serif 4', 'Sitka Text', Cambria, Georgia, serif;
  --sans: system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #191816; --tint: #252320; --ink: #ece8df; --muted: #aca69a; --rule: #3b3833;
    --accent: #8fb9f0; --danger: #f29a90; --warning: #e5b95f; --good: #86cf9d;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 48rem; margin: 0 auto; padding: clamp(1.5rem, 6vw, 4rem) 1.25rem;
  background: var(--paper); color: var(--ink);
  font: 1.0625rem/1.55 var(--serif); overflow-wrap: break-word;
}
h1, h2, h3 { line-height: 1.2; text-wrap: balance; break-after: avoid; }
h1 { margin: 0 0 0.75rem; font-size: clamp(2rem, 6vw, 2.75rem); letter-spacing: -0.02em; }
h2 { margin: 2.5rem 0 0.75rem; padding-top: 0.75rem; border-top: 1px solid var(--ink); font-size: 1.375rem; }
h3 { margin: 1.5rem 0 0.25rem; font-size: 1.1875rem; }
p, ul, ol, dl { margin: 0 0 0.75rem; }
li + li { margin-top: 0.375rem; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 0.15em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
code, pre { font: 0.875em/1.5 ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
pre { padding: 0.75rem 1rem; background: var(--tint); white-space: pre-wrap; }
blockquote { margin: 0 0 0.75rem; padding-left: 1rem; border-left: 2px solid var(--rule); }
table { width: 100%; margin: 0 0 1rem; border-collapse: collapse; font: 0.875rem/1.4 var(--sans); }
th, td { padding: 0.5rem 0.75rem 0.5rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
tr, article { break-inside: avoid; }
.kicker { margin: 0 0 0.5rem; color: var(--accent); font: 600 0.75rem/1.4 var(--sans); letter-spacing: 0.1em; text-transform: uppercase; }
.lede { color: var(--muted); font-size: 1.25rem; }
.meta, footer { color: var(--muted); font: 0.875rem/1.5 var(--sans); }
body > footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
@page { margin: 2cm; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10.5pt; }
  nav { display: none; }
}
`;

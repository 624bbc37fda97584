import { MINUTE } from '../../src-main/shared/units.ts';

/** Saves through a `blob:` link, because a link to an `app://` URL may navigate instead. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

/** With `html`, word processors paste rich text and plain editors paste `text`. */
export async function copyText(text: string, html?: string): Promise<void> {
  if (html === undefined) return navigator.clipboard.writeText(text);
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, 'text/html': html })]);
}

/** Returns the bytes of `file` as base64 for a JSON body; the server detects the text encoding. */
export async function readAsBase64(file: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  const url = typeof reader.result === 'string' ? reader.result : '';
  return url.slice(url.lastIndexOf(',') + 1);
}

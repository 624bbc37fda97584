import { removeAccents } from '../../shared/search-text.ts';

const ATTACHMENT_LABEL =
  /^\W*(?:(?:view|download|meeting|draft|approved) )?(?:agenda(?: packet)?|minutes|packet|notice|presentation|video|audio|recording|tagesordnung|protokoll|niederschrift|einladung|ordre du jour|compte.rendu|proces.verbal|convocation|orden del dia|acta|convocatoria|pdf|download)(?:\W+pdf)?[\W\d]*(?:[km][bo]\W*)?$/;
const MAX_LABEL_LENGTH = 40;
const FILE_DETAILS = / ?[([](?:pdf\W*)?(?:\d[\d.,]* ?[km][bo]\W*(?:pdf)?|pdf)[)\]]$/i;

/** True for the label of a meeting's attachment, such as "Minutes", which names no particular meeting or story. */
export function isAttachmentLabel(text: string): boolean {
  return text.length <= MAX_LABEL_LENGTH && ATTACHMENT_LABEL.test(removeAccents(text).toLowerCase());
}

/** Removes a suffix such as "(PDF, 230 KB)" from `title`. */
export function removeFileDetails(title: string): string {
  return title.replace(FILE_DETAILS, '') || title;
}

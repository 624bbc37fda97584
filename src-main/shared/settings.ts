import type { Language } from './language.ts';

export interface Settings {
  'newsroom.name': string;
  /** The product token is `NAMEBot` for unattended requests and `NAME` for interactive ones (P1). */
  'bot.name': string;
  'bot.infoUrl': string;
  'bot.contact': string;
  /** The origin of the key directory. Requests are signed if it is not empty (P26). */
  'bot.signatureAgent': string;
  'desk.language': Language;
  'desk.timeZone': string;
  /** Whether publishers' images are shown. */
  'desk.pictures': boolean;
  /** The public origin of a shared server, for links in alerts and invitations. Empty if unknown. */
  'desk.url': string;
  /** True once first-run setup is complete. */
  'desk.setUp': boolean;
  /** Private IP ranges that may be requested, such as `10.0.0.0/8`. */
  'network.allowPrivate': string[];
}

export interface UserAgents {
  bot: string;
  person: string;
}

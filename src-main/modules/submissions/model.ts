import { DAY, HOUR } from '../../shared/units.ts';

export const FORM_PATH = '/public/submit';

export const FORM_KINDS = ['event', 'calendar'] as const;
export type FormKind = (typeof FORM_KINDS)[number];

/** The form's fields, with the maximum length of each. */
export const FIELD_LENGTHS = {
  town: 15,
  title: 200,
  date: 10,
  time: 5,
  endDate: 10,
  endTime: 5,
  location: 300,
  price: 100,
  url: 1000,
  description: 3000,
  calendarUrl: 1000,
  organiser: 100,
  contact: 200,
  message: 1000,
};
export type FormField = keyof typeof FIELD_LENGTHS;
export type FormValues = Record<FormField, string>;

export type FieldError =
  'required' | 'tooLong' | 'invalid' | 'past' | 'tooFar' | 'endsEarly' | 'badUrl' | 'badContact';
export type FormErrors = Partial<Record<FormField, FieldError>>;

export const SUBMISSION_LIMITS = {
  throttleWindowMs: HOUR,
  /** Per client and window. */
  submissionCount: 10,
  /** Per client and window, including the attempts that were refused. */
  attemptCount: 60,
  /** From all clients together. */
  dailyCount: 200,
  waitingCount: 500,
  horizonMs: 731 * DAY,
  calendarContactRetentionMs: 30 * DAY,
  /** After a decline, which can be undone for this long. */
  declinedContactRetentionMs: DAY,
};

/** For editors only. */
export interface SenderContact {
  /** An e-mail address or a phone number. */
  contact: string;
  message: string;
}

export interface Submission {
  id: number;
  organiser: string;
  receivedAt: number;
  /** Null once it is deleted. */
  sender: SenderContact | null;
}

export interface CalendarSubmission extends Submission {
  url: string;
  town: string | null;
}

/** The values that an announcement's text gives for the event form. Each is empty if it was not found. */
export type AnnouncementFields = Record<
  'title' | 'date' | 'time' | 'endDate' | 'endTime' | 'doors' | 'location' | 'price' | 'url' | 'description',
  string
>;

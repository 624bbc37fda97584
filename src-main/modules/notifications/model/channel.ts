import type { Problem } from '../../../shared/problem.ts';

/** The kinds that users create. Each user also has one `desktop` channel, from which their window pulls its alerts. */
export const CHANNEL_KINDS = ['email', 'slack', 'teams', 'ntfy', 'webhook'] as const;
export type ExternalChannelKind = (typeof CHANNEL_KINDS)[number];
export type ChannelKind = ExternalChannelKind | 'desktop';

export const MAX_CHANNELS = 100;
export const MAX_CHANNEL_NAME = 100;

/** Times are `HH:MM` in the app's time zone. */
export interface ChannelSchedule {
  /** Both null if the channel has no quiet hours. */
  quietFrom: string | null;
  quietUntil: string | null;
  /** The time of the daily digest. Null for a digest at each full hour. */
  digestTime: string | null;
  briefingTime: string;
  briefingWeekdaysOnly: boolean;
}

export interface ChannelDestination {
  /** The recipient of an e-mail channel. */
  to?: string | undefined;
  url?: string | undefined;
  /** An ntfy access token. Read only together with `url`. */
  token?: string | undefined;
}

/** Omitted fields are unchanged. */
export type ChannelChanges = ChannelDestination & {
  [Key in keyof ChannelSchedule | 'name']?: Channel[Key] | undefined;
};

export interface Channel extends ChannelSchedule {
  id: number;
  kind: ChannelKind;
  /** Empty for a desktop channel. */
  name: string;
  /** The recipient of an e-mail channel, else the host of the URL. */
  target: string;
  secretName: string | null;
  /** The owner of a desktop channel. */
  userId: number | null;
  lastBriefingDate: string;
  lastSentAt: number | null;
  lastFailureAt: number | null;
  lastProblem: Problem | null;
  /** Consecutive failed attempts. */
  failureCount: number;
  retryAt: number;
  /** The receiver responded with 410. Nothing is sent until a test succeeds or the destination changes. */
  isStopped: boolean;
}

/** A channel as the API returns it. For journalists, `target` is empty and `lastProblem` is null. */
export interface ChannelStatus extends Omit<Channel, 'secretName' | 'userId' | 'lastBriefingDate'> {
  pendingCount: number;
  /** The URL is not in this data directory, as after a restore on another machine. */
  isSecretMissing: boolean;
}

/** `signingSecret` is set when a webhook channel gets a URL, and cannot be read later. */
export interface SavedChannel {
  id: number;
  signingSecret: string | null;
}

export const TRIGGERS = ['watchlist', 'topic', 'briefing', 'document', 'source', 'request'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** The subscriptions of these triggers belong to the newsroom, and those of the others to one user. */
export const NEWSROOM_TRIGGERS: readonly Trigger[] = ['document', 'source', 'request'];

/** The `subjectId` that stands for all documents, sources or requests. */
export const ALL_SUBJECTS = 0;

export interface SubscriptionKey {
  trigger: Trigger;
  /** A watchlist id; a user id for `topic` and `briefing`; a source id for one `document`; else `ALL_SUBJECTS`. */
  subjectId: number;
}

export interface Subscription extends SubscriptionKey {
  channelId: number;
  isDigest: boolean;
}

export const DELIVERY_CHOICES = ['off', 'immediate', 'digest'] as const;
export type DeliveryChoice = (typeof DELIVERY_CHOICES)[number];

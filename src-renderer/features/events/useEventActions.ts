import { useQueryClient } from '@tanstack/react-query';
import type { EventAction } from '../../../src-main/modules/events/model/vetting.ts';
import { refetchTopics } from '../../api/changes.ts';
import { useFeedback } from '../../ui/feedback.ts';

type Undoable = Pick<EventAction, 'undo'>;

/** Both methods show `message` and add an undo entry. */
interface EventActions {
  /** For forms: awaits `request` and throws if it fails. */
  awaitAction: <Action extends Undoable>(request: Promise<Action>, message: string) => Promise<Action>;
  /** For shortcuts and buttons: adds the undo entry without awaiting `request`, so that an immediate undo finds it. */
  trackAction: (request: Promise<Undoable>, message: string, restore?: () => void) => void;
}

export function useEventActions(): EventActions {
  const feedback = useFeedback();
  const queryClient = useQueryClient();
  const refetchEvents = (): Promise<void> => refetchTopics(queryClient, ['events']);

  const trackAction: EventActions['trackAction'] = (request, message, restore) => {
    request.then(refetchEvents, (error: unknown) => {
      restore?.();
      feedback.showError(error);
    });
    feedback.showUndoable({
      message,
      undo: request.then(({ undo }) => undo),
      onUndo: (undoRequest) => undoRequest.then(refetchEvents).then(restore),
    });
  };

  async function awaitAction<Action extends Undoable>(
    request: Promise<Action>,
    message: string,
  ): Promise<Action> {
    const action = await request;
    trackAction(request, message);
    return action;
  }

  return { awaitAction, trackAction };
}

import { MousePointerClick } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/Button.tsx';
import { PickerDialog } from './PickerDialog.tsx';

type PickerButtonProps = Omit<ComponentProps<typeof PickerDialog>, 'onClose'> & { isDisabled?: boolean };

export function PickerButton({ isDisabled, ...props }: PickerButtonProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={MousePointerClick} isDisabled={isDisabled} onPress={() => setIsOpen(true)}>
        {t('picker.open')}
      </Button>
      {isOpen && <PickerDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

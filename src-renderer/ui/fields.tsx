import { Check, ChevronDown, Search } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import * as Aria from 'react-aria-components';
import { recordSubmit } from './unsaved-text.ts';
import './fields.css';
import './Menu.css';

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers only, as in a toolbar. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Shown under the field, which is then marked as invalid. */
  error?: string | null | undefined;
}

type LabelledProps<Props> = Labelled & Omit<Props, 'children' | 'className'>;

export interface Option<Id extends string | number = string> {
  id: Id;
  label: string;
}

export function FieldLayout({
  label,
  hideLabel,
  hint,
  error,
  children,
}: Labelled & { children: ReactNode }): ReactNode {
  return (
    <>
      <Aria.Label className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</Aria.Label>
      {children}
      {hint && (
        <Aria.Text slot="description" className="field-hint">
          {hint}
        </Aria.Text>
      )}
      <Aria.FieldError className="field-error">{error}</Aria.FieldError>
    </>
  );
}

/** `aria` validation shows the app's own message and allows resubmitting the form after a correction. */
export function getFieldProps({ error }: Labelled): {
  className: string;
  isInvalid: boolean;
  validationBehavior: 'aria';
} {
  return { className: 'field', isInvalid: Boolean(error), validationBehavior: 'aria' };
}

interface TextFieldProps extends LabelledProps<Aria.TextFieldProps> {
  placeholder?: string;
  /** Makes it a text area of this height. */
  rows?: number;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  inputRef?: Ref<HTMLInputElement & HTMLTextAreaElement>;
  /** Overrides the form's tracking of unsaved text; required for a field outside a `Form`. */
  isUnsaved?: boolean | undefined;
}

export function TextField({
  placeholder,
  rows,
  list,
  inputRef,
  isUnsaved,
  ...props
}: TextFieldProps): ReactNode {
  const input = { className: 'input', placeholder, ref: inputRef };
  return (
    <Aria.TextField {...props} {...getFieldProps(props)} data-unsaved={isUnsaved}>
      <FieldLayout {...props}>
        {rows ? <Aria.TextArea {...input} rows={rows} /> : <Aria.Input {...input} list={list} />}
      </FieldLayout>
    </Aria.TextField>
  );
}

interface SearchFieldProps extends Omit<Aria.SearchFieldProps, 'children' | 'className'> {
  label: string;
  placeholder?: string;
  inputRef?: Ref<HTMLInputElement>;
}

export function SearchField({ label, placeholder = label, inputRef, ...props }: SearchFieldProps): ReactNode {
  return (
    <Aria.SearchField {...props} aria-label={label} className="search-field">
      <Search aria-hidden />
      <Aria.Input className="input" placeholder={placeholder} ref={inputRef} />
    </Aria.SearchField>
  );
}

function Options({ options }: { options: Option<string | number>[] }): ReactNode {
  return (
    <Aria.Popover className="popover" offset={4}>
      <Aria.ListBox className="menu" items={options}>
        {({ label }) => (
          <Aria.ListBoxItem className="menu-item" textValue={label}>
            {label}
          </Aria.ListBoxItem>
        )}
      </Aria.ListBox>
    </Aria.Popover>
  );
}

interface ChoiceProps<Id extends string | number> extends Labelled {
  options: Option<Id>[];
  value: Id | null;
  onChange: (value: Id) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

function selectOption<Id extends string | number>(
  { options, onChange }: ChoiceProps<Id>,
  key: unknown,
): void {
  const selectedOption = options.find(({ id }) => String(id) === String(key));
  if (selectedOption) onChange(selectedOption.id);
}

export function Select<Id extends string | number>(props: ChoiceProps<Id>): ReactNode {
  const { options, value, placeholder, isDisabled } = props;
  return (
    <Aria.Select
      {...getFieldProps(props)}
      {...{ value, placeholder, isDisabled }}
      onChange={(key) => selectOption(props, key)}
    >
      <FieldLayout {...props}>
        <Aria.Button className="input select">
          <Aria.SelectValue className="truncate" />
          <ChevronDown aria-hidden />
        </Aria.Button>
      </FieldLayout>
      <Options options={options} />
    </Aria.Select>
  );
}

interface ComboBoxProps<Id extends string | number> extends ChoiceProps<Id> {
  /** Makes the text controlled, and keeps text that matches no option. */
  customInput?: Pick<Aria.ComboBoxProps<Option<Id>>, 'inputValue' | 'onInputChange' | 'onBlur'>;
}

/** A choice among many, narrowed by typing. Leaving it selects the option that the text matches, if only one does. */
export function ComboBox<Id extends string | number>(props: ComboBoxProps<Id>): ReactNode {
  const { options, value, placeholder, isDisabled, customInput } = props;
  const { contains } = Aria.useFilter({ sensitivity: 'base' });
  function selectTypedOption(text: string): void {
    const matches = options.filter(({ label }) => contains(label, text));
    const exactMatches = matches.filter(({ label }) => contains(text, label));
    const [match, ...others] = exactMatches.length > 0 ? exactMatches : matches;
    if (text && match && others.length === 0 && match.id !== value) props.onChange(match.id);
  }
  return (
    <Aria.ComboBox
      {...getFieldProps(props)}
      {...{ value, isDisabled }}
      {...customInput}
      allowsCustomValue={customInput !== undefined}
      defaultItems={options}
      onChange={(key) => selectOption(props, key)}
    >
      <FieldLayout {...props}>
        <Aria.Group className="combo">
          <Aria.Input
            className="input"
            placeholder={placeholder}
            onBlur={({ target }) => !customInput && selectTypedOption(target.value)}
          />
          <Aria.Button>
            <ChevronDown aria-hidden />
          </Aria.Button>
        </Aria.Group>
      </FieldLayout>
      <Aria.Popover className="popover" offset={4}>
        <Aria.Virtualizer layout={Aria.ListLayout} layoutOptions={{ rowHeight: 28, padding: 4 }}>
          <Aria.ListBox className="menu menu-virtual">
            {({ label }: Option<Id>) => (
              <Aria.ListBoxItem className="menu-item" textValue={label}>
                <span className="truncate">{label}</span>
              </Aria.ListBoxItem>
            )}
          </Aria.ListBox>
        </Aria.Virtualizer>
      </Aria.Popover>
    </Aria.ComboBox>
  );
}

/** A radio group for two to five options, all visible. */
export function Segmented<Id extends string | number>(props: ChoiceProps<Id>): ReactNode {
  return (
    <Aria.RadioGroup
      {...getFieldProps(props)}
      orientation="horizontal"
      isDisabled={props.isDisabled}
      value={props.value === null ? null : String(props.value)}
      onChange={(key) => selectOption(props, key)}
    >
      <FieldLayout {...props}>
        <div className="segmented">
          {props.options.map(({ id, label }) => (
            <Aria.Radio key={id} value={String(id)} className="segment">
              {label}
            </Aria.Radio>
          ))}
        </div>
      </FieldLayout>
    </Aria.RadioGroup>
  );
}

type Toggle<Props> = Omit<Props, 'children' | 'className'> & { children?: ReactNode; hint?: ReactNode };

function ToggleLabel({ children, hint }: Toggle<object>): ReactNode {
  if (!children) return null;
  return (
    <span>
      {children}
      {hint && <span className="field-hint">{hint}</span>}
    </span>
  );
}

export function Checkbox(props: Toggle<Aria.CheckboxProps>): ReactNode {
  return (
    <Aria.Checkbox {...props} className="toggle">
      <span className="checkbox-box">
        <Check aria-hidden />
      </span>
      <ToggleLabel hint={props.hint}>{props.children}</ToggleLabel>
    </Aria.Checkbox>
  );
}

/** For a setting that takes effect at once. In a form with a Save button, use `Checkbox`. */
export function Switch(props: Toggle<Aria.SwitchProps>): ReactNode {
  return (
    <Aria.Switch {...props} className="toggle">
      <span className="switch-track" />
      <ToggleLabel hint={props.hint}>{props.children}</ToggleLabel>
    </Aria.Switch>
  );
}

/** A column of fields. Enter submits it, and the page never navigates. Leaving it with unsaved text asks first. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <Aria.Form
      className="stack"
      validationBehavior="aria"
      onSubmit={(event) => {
        event.preventDefault();
        recordSubmit(event.currentTarget);
        onSubmit();
      }}
    >
      {children}
    </Aria.Form>
  );
}

import { expect, test } from 'vitest';
import { removeLineContacts, removeContacts } from '../../../src-main/parsers/events/contacts.ts';

test.each([
  ['DE', 'Anmeldung unter 030 1234567 oder anna.b@example.org.', 'Anmeldung unter […] oder […].'],
  ['DE', 'Karten: Tel. (0 61 31) 12 34-56, ab 19.30 Uhr', 'Karten: […], ab 19.30 Uhr'],
  ['DE', 'Infos +49 (0)171/2345678 und 0171-2345679', 'Infos […] und […]'],
  ['DE', 'Hauptstraße 12 030/123456 / 030/654321', 'Hauptstraße 12 […] / […]'],
  ['DE', 'Rathaus, Telefon 48213, 10115 Berlin', 'Rathaus, […], 10115 Berlin'],
  ['DE', 'Am 03.05.2026 0331 2345678 anrufen', 'Am 03.05.2026 […] anrufen'],
  ['DE', 'Post an müller (at) verein-grün.de oder info[at]example[punkt]org', 'Post an […] oder […]'],
  ['FR', 'Réservations au 01 23 45 67 89 75011 Paris', 'Réservations au […] 75011 Paris'],
  ['FR', 'Réservations au 04 02 20 26 89 ou 06.12.34.56.78.', 'Réservations au […] ou […].'],
  ['FR', 'Contact : +33 6 12 34 56 78, jean(arobase)example.fr', 'Contact : […], […]'],
  ['FR', 'Tél. : 0612345678 de 9h à 12h30', '[…] de 9h à 12h30'],
  ['ES', 'Reservas en el 912 345 678 o el 612 34 56 78', 'Reservas en el […] o el […]'],
  ['ES', 'Entradas (91 234 56 78) y mailto:hola@example.es', 'Entradas ([…]) y […]'],
  ['CL', 'Inscripciones al +56 9 8765 4321 o 2 2345 6789', 'Inscripciones al […] o […]'],
  ['CL', 'Escriba a https://wa.me/56987654321 hoy', 'Escriba a […] hoy'],
  ['GB', 'Book on 020 7946 0958 or (01632) 960123, from 7.30pm', 'Book on […] or […], from 7.30pm'],
  ['US', 'Box office (212) 555-0188 or 212.555.0199', 'Box office […] or […]'],
  [null, 'Info 030 1234567, 01 23 45 67 89, 912 345 678', 'Info […], […], […]'],
  ['DE', 'Konzert\nTel.: 030 1234567\nE-Mail: a@example.org\nEintritt frei', 'Konzert\nEintritt frei'],
])('removes contacts in %s: %s', (country, text, expected) => {
  expect(removeContacts(text, country)).toBe(expected);
});

test.each([
  'Am 03.05.2026, 04.05.26 und 01.06. - 03.06.2026, jeweils 09.00-12.30 Uhr',
  'Saison 2025/2026, 10115 Berlin, 01067 Dresden, Hauptstraße 12-14 04109 Leipzig',
  'Vom 01.-03.05.2026, 08:00 - 09:30, 02.05.2026 09:00, 05 06 2026',
  'Eintritt 12,50 € / 8 €, Spendenziel 1.250.000 €, IBAN DE89 3704 0044 0532 0130 00',
  'Le 03/05/2026 de 09h30 à 12h00, 06000 Nice, 01/02 - 03/04, tarif 08,50 €',
  'Du 01-05-2026 au 2026-06-03, 09 h 30 - 10 h 45',
  'El 03/05/2026 a las 09:30, 08001 Barcelona, $ 15.000, aforo 912.345 personas, 1914-1918',
  'On 05/03/2026 09:00-10:00, SW1A 1AA, £12.50, ISBN 978-3-16-148410-0, 2024 2025 2026',
  'GPS 48.0123456789, 7.0987654321',
  'Meet @thepark at noon: https://example.org/events/0301234567?id=612345678',
])('keeps dates, times, prices and postcodes: %s', (text) => {
  for (const country of ['DE', 'FR', 'ES', 'CL', 'GB', 'US', null])
    expect(removeContacts(text, country)).toBe(text);
});

test('leaves no redaction marker in a title or a location', () => {
  expect(removeLineContacts('Stadthalle, Tel. 030 1234567, Berlin', 'DE')).toBe('Stadthalle, Berlin');
  expect(removeLineContacts('Yoga (anna@example.org)', 'DE')).toBe('Yoga');
  expect(removeLineContacts('anna@example.org', 'DE')).toBe('');
});

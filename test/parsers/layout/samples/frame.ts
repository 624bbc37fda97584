/** Tuesday, 10 March 2026, 12:00 in Paris and Madrid. All sample pages are read at this instant. */
export const SAMPLE_NOW = Date.UTC(2026, 2, 10, 11);

export interface SamplePage {
  name: string;
  url: string;
  html: string;
  /** Per entry: its title, its local date or date and time, and for an event its location. */
  expected: string[][];
}

const FRAMES = {
  fr: {
    menu: ['Vos démarches en ligne', 'Le conseil municipal', 'Enfance et vie scolaire', 'Culture et patrimoine'],
    consent: 'Ce site utilise des cookies et vous donne le contrôle sur ceux que vous souhaitez activer.',
    footer: 'Ouvert du lundi au vendredi de 8h30 à 12h et de 13h30 à 17h. Mis à jour le 2 mars 2026.',
  },
  es: {
    menu: ['Sede electrónica y trámites', 'Portal de transparencia', 'Perfil del contratante', 'Áreas y concejalías'],
    consent: 'Utilizamos cookies propias y de terceros para mejorar nuestros servicios.',
    footer: 'Atención de lunes a viernes de 9:00 a 14:00 h. Última actualización: 2 de marzo de 2026.',
  },
};

/** Wraps `content` in the menu, footer and consent notice of a site in `language`. */
export function renderSite(language: 'fr' | 'es', title: string, content: string): string {
  const { menu, consent, footer } = FRAMES[language];
  const links = menu.map((label, index) => `<li class="menu-item"><a href="/r${index}/">${label}</a></li>`).join('');
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><title>${title}</title></head><body>
    <div id="top"><ul class="menu">${links}</ul></div><div id="content"><h1>${title}</h1>${content}</div>
    <div id="footer"><ul>${links}</ul><p>${footer}</p></div><div class="cookie-bar"><p>${consent}</p></div></body></html>`;
}

export function renderRows(rows: string[][], renderRow: (row: string[], index: number) => string): string {
  return rows.map(renderRow).join('\n');
}

export function toSlug(title = ''): string {
  return title.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '').replace(/\W+/g, '-');
}

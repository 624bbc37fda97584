import { hash } from 'node:crypto';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import type { LogoExtension, SiteDesign } from './model.ts';

export function getSiteDesign(db: Db): SiteDesign {
  return db.get<SiteDesign>('select name, color from site_design')!;
}

export function saveSiteDesign(db: Db, design: SiteDesign): void {
  db.transaction(() => {
    db.run('update site_design set name = :name, color = :color', design);
    markChanged(db, 'publications');
  });
}

export function findLogo(db: Db): { extension: LogoExtension; digest: string } | undefined {
  return db.get('select extension, digest from site_logo');
}

export function findLogoBytes(db: Db): Buffer | undefined {
  return db.value<Buffer>('select bytes from site_logo');
}

/** Replaces the logo, or removes it if `logo` is null. */
export function saveLogo(db: Db, logo: { extension: LogoExtension; bytes: Uint8Array } | null): void {
  db.transaction(() => {
    db.run('delete from site_logo');
    if (logo) {
      const sql = 'insert into site_logo (extension, digest, bytes) values (?, ?, ?)';
      db.run(sql, logo.extension, hash('sha256', logo.bytes).slice(0, 12), logo.bytes);
    }
    markChanged(db, 'publications');
  });
}

/** The sources whose images the site may link (P6). */
export function listImageSourceIds(db: Db): number[] {
  return db.column('select source_id from site_image_sources order by source_id');
}

export function saveImagePermission(db: Db, sourceId: number, isAllowed: boolean): void {
  db.transaction(() => {
    db.run('delete from site_image_sources where source_id = ?', sourceId);
    if (isAllowed) db.run('insert into site_image_sources (source_id) values (?)', sourceId);
    markChanged(db, 'publications');
  });
}

const { MODULES } = require('./src-main/modules.ts');

/** Matches the named directories and `.ts` files of src-main. */
const matchMain = (...names) => `^src-main/(?:${names.join('|')})(?:/|\\.ts$)`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
/** Restricts a rule to imports that exist at run time. */
const VALUES = { dependencyTypesNot: ['type-only', 'type-import'] };

/** Lowest first. The layer below the entry points is the composition root: the files directly in src-main. */
const LAYERS = [
  ...['shared', 'locales', 'platform', 'parsers', 'serializers', 'crawler'].map((name) => matchMain(name)),
  ...Object.keys(MODULES).map((name) => matchMain(`modules/${name}`)),
  '^src-main/[^/]+$',
  matchMain('entrypoints'),
];

/** Types and functions without I/O, which run in every thread and in the renderer. */
const MODELS = [
  matchMain('shared', 'locales', 'platform/i18n', 'crawler/policy'),
  '^src-main/.*[/-]model(?:/|\\.ts$)',
];
const PARSERS_AND_SERIALIZERS = [
  matchMain('parsers', 'serializers'),
  '^src-main/modules/.*[/-](?:serializers/|serializer\\.ts$)',
];
const QUERIES = '^src-main/.*/queries(?:/|\\.ts$)';
const ROUTES_AND_COMMANDS = '^src-main/modules/.*[/-](?:routes|commands?|command-actions)\\.ts$';
const HTTP_TRANSPORT = matchMain('crawler/http');
const POLICY_CLIENT = matchMain(
  'crawler/(?:policy-client|policy-checks|request-policy|request-context|robots-cache|rate-limiter)',
  'crawler/(?:bandwidth-limiter|size-limits|responses|ledger|fetch-result|host-checker|outbound-client)',
);

/** Parsers and serializers are exempt: their own rule lets them use the models of any layer, and nothing else. */
const layerRules = LAYERS.slice(0, -1).map((layer, index) =>
  forbid(
    'imports-point-down',
    { path: layer, pathNot: matchMain('parsers', 'serializers') },
    { path: LAYERS.slice(index + 1), ...VALUES },
  ),
);

const structureRules = [
  forbid('no-cycles', {}, { circular: true, viaOnly: VALUES }),
  forbid('every-file-has-a-layer', { path: '^src-main/', pathNot: LAYERS }, {}),
  forbid('manifests-load-lazily', { path: matchMain('modules/[^/]+/module') }, { dynamic: false, ...VALUES }),
  forbid('routes-and-commands-call-services', { path: ROUTES_AND_COMMANDS }, { path: QUERIES, ...VALUES }),
  forbid(
    'queries-call-no-services',
    { path: QUERIES },
    { path: [ROUTES_AND_COMMANDS, POLICY_CLIENT, '[/-](?:service|jobs|importer)\\.ts$'], ...VALUES },
  ),
  forbid(
    'only-the-database-imports-sqlite',
    { pathNot: matchMain('platform/database') },
    { path: 'node_modules/better-sqlite3/' },
  ),
  forbid(
    'only-the-shell-imports-electron',
    { pathNot: matchMain('entrypoints/electron') },
    { path: 'node_modules/electron/' },
  ),
];

const networkRules = [
  forbid(
    'only-the-policy-client-uses-the-transport',
    { pathNot: [POLICY_CLIENT, HTTP_TRANSPORT] },
    { path: HTTP_TRANSPORT },
  ),
  forbid(
    'only-the-transport-reaches-the-network',
    { path: '^src-', pathNot: [HTTP_TRANSPORT, matchMain('entrypoints')] },
    {
      path: '^(?:node:)?(?:https?|http2|net|tls|dgram|dns)(?:/|$)|node_modules/(?:undici|socks)/',
      ...VALUES,
    },
  ),
  forbid(
    'the-policy-client-is-below-the-scheduler',
    { path: [POLICY_CLIENT, HTTP_TRANSPORT] },
    {
      path: matchMain(
        'crawler/(?:scheduler|crawler|run|read-attempt|commit-fetch-result|next-read|outage|lease|importer)',
      ),
    },
  ),
  forbid(
    'the-audit-shares-no-enforcement-code',
    { path: matchMain('modules/audit') },
    { path: matchMain('crawler'), pathNot: [...MODELS, QUERIES], ...VALUES },
  ),
];

const purityRules = [
  forbid(
    'parsers-and-serializers-are-pure',
    { path: PARSERS_AND_SERIALIZERS },
    { path: '^src-main/|^(?:node:)?(?:fs|child_process)', pathNot: [...PARSERS_AND_SERIALIZERS, ...MODELS] },
  ),
  forbid('models-import-only-models', { path: MODELS }, { path: '^src-main/', pathNot: MODELS, ...VALUES }),
  forbid('models-run-in-the-renderer', { path: MODELS }, { dependencyTypes: ['core'] }),
];

/** The renderer's features, lowest first. */
const FEATURES = [
  'sources',
  'settings',
  'stories',
  'grouping',
  'topics',
  'versions',
  'health',
  'annotations',
  'search',
  'watchlists',
  'articles',
  'sitemaps',
  'documents',
  'accounts',
  'assignments',
  'briefings',
  'notifications',
  'policy',
  'events',
  'submissions',
  'publishing',
  'audit',
  'publishers',
  'network',
  'backups',
].map((name) => `^src-renderer/features/${name}/`);

const rendererRules = [
  forbid(
    'the-renderer-uses-the-api',
    { path: '^src-renderer/' },
    { path: '^src-main/', pathNot: MODELS, ...VALUES },
  ),
  ...FEATURES.slice(0, -1).map((feature, index) =>
    forbid('feature-imports-point-down', { path: feature }, { path: FEATURES.slice(index + 1) }),
  ),
  forbid('every-feature-is-listed', { path: '^src-renderer/features/', pathNot: FEATURES }, {}),
  forbid(
    'ui-is-the-lowest-layer',
    { path: '^src-renderer/ui/' },
    { path: '^src-renderer/(?:api|features|app)/' },
  ),
  forbid(
    'app-is-the-highest-layer',
    { path: '^src-renderer/(?:api|features)/' },
    { path: '^src-renderer/app/' },
  ),
];

module.exports = {
  forbidden: [...layerRules, ...structureRules, ...networkRules, ...purityRules, ...rendererRules],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};

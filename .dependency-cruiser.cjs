/** From the top down. A use case calls, and reads the tables of, only the modules after its own. */
const MODULES = [
  'operations',
  'reports',
  'exchange',
  'marketing',
  'sales',
  'loyalty',
  'stored-value',
  'payments',
  'catalogue',
  'stores',
  'identity',
  'settings',
]

const ROOT = '^src/server/modules'

/** What delivers a module's use cases: its routes and jobs, and `http/`, which holds what routes share. */
const DELIVERY = `${ROOT}/(?!.*/sections/).*/(pages|api|console|http|jobs|module)[./]`

const USE_CASES = { path: `${ROOT}/`, pathNot: DELIVERY }

/** The views that routes give to `reply.cachedPage`. */
const CACHED_VIEWS = '^src/views/catalogue/menu/(menu|category)\\.tsx$'

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', { path: '^src' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-unresolved', { path: '^src' }, { couldNotResolve: true }),
    // At run time `#` imports lead to dist/. Were they to here, every rule below would pass unseen.
    forbid('rules-see-the-source', { path: '^src' }, { path: '^dist' }),

    forbid('model-stands-alone', { path: '^src/model' }, { path: '^src/(?!model)' }),
    forbid('browsers-have-no-node', { path: '^src/(client|model)' }, { dependencyTypes: ['core'] }),
    forbid(
      'browsers-load-no-pages',
      { path: '^src/client' },
      { path: '^src/(server|views/(?!ui/[^/]+$))', reachable: true },
    ),
    forbid('server-knows-no-client', { path: '^src/server' }, { path: '^src/client' }),
    forbid(
      'views-name-only-islands',
      { path: '^src/views' },
      { path: '^src/client', pathNot: '^src/client/islands/(registry\\.ts|.+\\.tsx)$' },
    ),
    forbid('views-know-no-server', { path: '^src/views' }, { path: '^src/server' }),
    forbid('cached-views-know-nobody', { path: CACHED_VIEWS }, { path: '^src/views/personal-page', reachable: true }),
    forbid('platform-knows-no-module', { path: '^src/server/platform' }, { path: '^src/(views|server/(?!platform))' }),

    forbid('modules-are-listed', { path: `${ROOT}/(?!(${MODULES.join('|')})/)` }, {}),
    forbid('use-cases-know-no-delivery', USE_CASES, {
      path: [DELIVERY, '^src/(views|server/(?!modules/|platform/))', 'node_modules/(fastify|react|@fastify)/'],
    }),
    forbid(
      'sql-stays-in-use-cases',
      { path: [DELIVERY, '^src/(?!server/(modules|platform)/)'] },
      { path: 'node_modules/drizzle-orm/|/tables\\.ts$' },
    ),
    forbid(
      'modules-have-one-door',
      { path: `${ROOT}/([^/]+)/` },
      { path: `${ROOT}/`, pathNot: [`${ROOT}/$1/`, `${ROOT}/[^/]+/index\\.ts$`, '/tables\\.ts$', '/http/'] },
    ),
    ...MODULES.slice(1).map((name, index) =>
      forbid(
        `${name}-uses-lower-modules-only`,
        { ...USE_CASES, path: `${ROOT}/${name}/` },
        { path: `${ROOT}/(${MODULES.slice(0, index + 1).join('|')})/` },
      ),
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
}

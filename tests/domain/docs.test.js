import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'

const files = readdirSync('docs', { recursive: true }).map((name) => join('docs', name))
const guides = files.filter((file) => file.endsWith('.md'))
const pages = ['README.md', 'CHANGELOG.md', 'NOTICE.md', ...guides]

const read = (file) => readFileSync(file, 'utf8')
const readProse = (page) => read(page).replace(/```.*?```/gs, '')
const findAll = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found)

/** As GitHub makes them. */
const listAnchors = (page) =>
  findAll(readProse(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const links = pages.flatMap((page) =>
  findAll(readProse(page), /\]\((?!https?:)([^)]+)\)/g).map((href) => {
    const [path, anchor] = href.split('#')
    return { page, href, anchor, file: path ? join(dirname(page), path) : page }
  }),
)

t.test('every link leads to a file, and to a heading in it', async (t) => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !listAnchors(file).includes(anchor)),
  )
  t.ok(links.length > 100, 'the links are found')
  t.same(broken, [])
})

t.test('every page and picture is linked from another page', async (t) => {
  const linked = new Set(links.filter(({ page, file }) => page !== file).map(({ file }) => file))
  t.same(
    files.filter((file) => /\.\w+$/.test(file) && !linked.has(file)),
    [],
  )
})

t.test('every path that a guide names exists', async (t) => {
  const PATH = /(?<![\w/.-])((?:src|tests|scripts|config|deploy|migrations)\/[\w./-]*\w|bench\/[\w-]+\.js)/g
  const missing = ['README.md', ...guides].flatMap((page) =>
    findAll(read(page), PATH)
      .filter((path) => !existsSync(path))
      .map((path) => `${page}: ${path}`),
  )
  t.same(missing, [])
})

import type { Locale } from '#model/locale'
import type { Brand } from './brand.js'
import { enCA } from './en-CA.js'
import { enUS } from './en-US.js'
import { frCA } from './fr-CA.js'
import { untranslated } from './untranslated.js'

/** All that a language must have. A missing message doesn't compile. */
export type Translation = ReturnType<typeof enUS>

/** One file of a translation: these sections, whole. */
export type Sections<Name extends keyof Translation> = (brand: Brand) => Pick<Translation, Name>

export type SomeProblems = Partial<Translation['problems']>

export type Messages = Translation & ReturnType<typeof untranslated>

const translations: Record<Locale, (brand: Brand) => Translation> = { 'en-US': enUS, 'en-CA': enCA, 'fr-CA': frCA }

export function messagesFor(locale: Locale, brand: Brand): Messages {
  const shared = untranslated(brand)
  const own = translations[locale](brand)
  return { ...shared, ...own, problems: { ...shared.problems, ...own.problems } }
}

type Problems = Messages['problems']

type PlainCode = { [Code in keyof Problems]: Problems[Code] extends string ? Code : never }[keyof Problems]
type DetailedProblem = {
  [Code in keyof Problems]: Problems[Code] extends (details: infer Details) => string ? Details & { code: Code } : never
}[keyof Problems]

/** Any failure that has a message. One without doesn't compile where it is shown. */
export type Problem = { code: PlainCode } | DetailedProblem

export function explain(t: Messages, problem: Problem): string {
  const message = t.problems[problem.code] as string | ((details: Problem) => string)
  return typeof message === 'string' ? message : message(problem)
}

/** Names a kept answer to a form. It is always the last parameter of its address. */
export const ANSWER_PARAMETER = 'answer'

/** Gets a new value whenever the server accepts one of this browser's forms. Scripts read it. */
export const FORM_ACCEPTED_COOKIE = 'form-accepted'

const ANSWER = new RegExp(`[?&]${ANSWER_PARAMETER}=([\\w-]{32})$`)

export const answerIn = (url: string): string | undefined => ANSWER.exec(url)?.[1]

/** The address of the page itself. */
export const withoutAnswer = (url: string): string => url.replace(ANSWER, '')

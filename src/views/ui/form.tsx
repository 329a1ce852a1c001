import type { ComponentProps, ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'
import { Button } from './button.js'
import { ErrorSummary } from './error-summary.js'
import { Attempt, type FormAttempt } from './field.js'
import { ShownTo } from './shown-to.js'

interface Props extends FormAttempt, ComponentProps<'form'> {
  problem?: Problem
  /** The field that `problem` is about, unless it is about the whole form. */
  problemAt?: string
  /** A problem that is already in words. */
  message?: string
  failureTitle?: string
  /** The label of a button that ends the form, across its width. */
  submit?: string
}

/** A form that posts, below the summary of what was wrong with it. Its fields find their own values and errors. */
export function Form(props: Props): ReactElement {
  const { t } = usePage()
  const { typed, errors: given, problem, problemAt, message, failureTitle, submit, children, ...form } = props
  const errors = problem && problemAt ? { [problemAt]: explain(t, problem) } : given
  return (
    <Attempt value={{ typed, errors }}>
      <ErrorSummary title={failureTitle} errors={errors} problem={problemAt ? undefined : problem} message={message} />
      <form className="card stack" method="post" {...form}>
        {children}
        {submit && <Button label={submit} />}
      </form>
    </Attempt>
  )
}

/** One that acts on whoever is signed in. */
export function MemberForm({ children, ...form }: Props): ReactElement {
  return (
    <Form {...form}>
      <ShownTo />
      {children}
    </Form>
  )
}

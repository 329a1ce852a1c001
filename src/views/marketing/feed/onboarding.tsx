import type { ReactElement } from 'react'
import type { Task, TaskName } from '#model/feed'
import { usePage } from '#views/context'
import { Cached } from '#views/ui/cached'
import { Icon, type IconName } from '#views/ui/icon'
import { tracked } from '#views/ui/tracked'

export const TASK_LINKS: Record<TaskName, { href: string; icon: IconName }> = {
  MOP: { href: '/menu', icon: 'cup' },
  Purchase: { href: '/account/cards#pay', icon: 'barcode' },
  SvcReload: { href: '/account/cards#add-money', icon: 'wallet' },
}

export function Onboarding({ tasks }: { tasks: Task[] }): ReactElement {
  const shown = tasks
    .filter(({ isSeen }) => !isSeen)
    .map(({ name, completedAt }) => ({ name, isDone: Boolean(completedAt) }))
  return (
    <section className="stack onboarding">
      <h2>{usePage().t.feed.tasksTitle}</h2>
      <Cached as="ul" className="link-rows" component={TaskRows} props={{ tasks: shown }} />
    </section>
  )
}

function TaskRows({ tasks }: { tasks: { name: TaskName; isDone: boolean }[] }): ReactElement[] {
  const words = usePage().t.feed
  return tasks.map(({ name, isDone }) => {
    const { href, icon } = TASK_LINKS[name]
    const { title, text } = words.tasks[name][isDone ? 'done' : 'open']
    return (
      <li key={name} data-task={name} data-task-done={isDone ? name : undefined}>
        <a className="place plain" href={href} {...tracked('click', 'card_click', name)}>
          <Icon name={isDone ? 'check' : icon} />
          <div>
            <strong>{title}</strong>
            <p>{text}</p>
          </div>
          <Icon name="forward" />
        </a>
      </li>
    )
  })
}

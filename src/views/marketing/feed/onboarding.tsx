import type { ReactElement } from 'react'
import type { Task, TaskName } from '#model/feed'
import { usePage } from '#views/context'
import { Icon, type IconName } from '#views/ui/icon'
import { tracked } from '#views/ui/tracked'

export const TASK_LINKS: Record<TaskName, { href: string; icon: IconName }> = {
  MOP: { href: '/menu', icon: 'cup' },
  Purchase: { href: '/account/cards#pay', icon: 'barcode' },
  SvcReload: { href: '/account/cards#add-money', icon: 'wallet' },
}

export function Onboarding({ tasks }: { tasks: Task[] }): ReactElement {
  const words = usePage().t.feed
  return (
    <section className="stack onboarding">
      <h2>{words.tasksTitle}</h2>
      <ul className="link-rows">
        {tasks
          .filter(({ isSeen }) => !isSeen)
          .map(({ name, completedAt }) => {
            const { href, icon } = TASK_LINKS[name]
            const { title, text } = words.tasks[name][completedAt ? 'done' : 'open']
            return (
              <li key={name} data-task={name} data-task-done={completedAt ? name : undefined}>
                <a className="place plain" href={href} {...tracked('click', 'card_click', name)}>
                  <Icon name={completedAt ? 'check' : icon} />
                  <div>
                    <strong>{title}</strong>
                    <p>{text}</p>
                  </div>
                  <Icon name="forward" />
                </a>
              </li>
            )
          })}
      </ul>
    </section>
  )
}

export const EMAIL_TOPICS = ['brand', 'general', 'personalized'] as const
export type EmailTopic = (typeof EMAIL_TOPICS)[number]

/** What someone allows: email on each topic, and the use of their data beyond serving them. */
export type Preferences = Record<EmailTopic | 'sharing', boolean>

CREATE INDEX `quotes_by_member` ON `quotes` (`member_id`) WHERE member_id is not null;

ALTER TABLE `sessions` ADD `member_session_id` text;
UPDATE `sessions` SET `member_session_id` = json_extract(`data`, '$.memberSessionId');

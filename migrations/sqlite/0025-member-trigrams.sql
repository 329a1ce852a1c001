-- The index holds no text of its own, and goes by rowid. No member's row is ever deleted, so those stay as they are.
CREATE VIRTUAL TABLE member_trigrams USING fts5(text, content = '', detail = none, columnsize = 0, tokenize = 'trigram case_sensitive 1');

-- An erased name leaves the index at once, and not at its next merge.
INSERT INTO member_trigrams (member_trigrams, rank) VALUES ('secure-delete', 1);

INSERT INTO member_trigrams (rowid, text) SELECT rowid,
    replace(replace(replace(replace(first_name_key || ' ' || last_name_key || ' ' || email, '''', ''), '-', ''), '.', ''), '&', '')
    || case when length(email) = octet_length(email) then '' else ' ###' end
  FROM members;

CREATE TRIGGER member_trigrams_insert AFTER INSERT ON members BEGIN
  INSERT INTO member_trigrams (rowid, text) VALUES (new.rowid,
    replace(replace(replace(replace(new.first_name_key || ' ' || new.last_name_key || ' ' || new.email, '''', ''), '-', ''), '.', ''), '&', '')
    || case when length(new.email) = octet_length(new.email) then '' else ' ###' end);
END;

CREATE TRIGGER member_trigrams_update AFTER UPDATE OF first_name_key, last_name_key, email ON members
WHEN (old.first_name_key, old.last_name_key, old.email) <> (new.first_name_key, new.last_name_key, new.email) BEGIN
  INSERT INTO member_trigrams (member_trigrams, rowid, text) VALUES ('delete', old.rowid,
    replace(replace(replace(replace(old.first_name_key || ' ' || old.last_name_key || ' ' || old.email, '''', ''), '-', ''), '.', ''), '&', '')
    || case when length(old.email) = octet_length(old.email) then '' else ' ###' end);
  INSERT INTO member_trigrams (rowid, text) VALUES (new.rowid,
    replace(replace(replace(replace(new.first_name_key || ' ' || new.last_name_key || ' ' || new.email, '''', ''), '-', ''), '.', ''), '&', '')
    || case when length(new.email) = octet_length(new.email) then '' else ' ###' end);
END;

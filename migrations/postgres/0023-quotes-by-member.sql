CREATE INDEX "quotes_by_member" ON "quotes" USING btree ("member_id") WHERE member_id is not null;

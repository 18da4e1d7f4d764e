BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE awards (
	user_id VARCHAR NOT NULL, 
	achievement VARCHAR NOT NULL, 
	earned_at DATETIME NOT NULL, 
	CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement), 
	CONSTRAINT fk_awards_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "awards" VALUES('06dc4f582af0064cf796621fccfbc907','first_game','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af0064cf796621fccfbc907','high_score','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af0064cf796621fccfbc907','perfect_roll','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','first_game','2031-03-12 12:01:00.000068');
INSERT INTO "awards" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','first_win','2031-03-12 12:01:00.000068');
CREATE TABLE board_counts (
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_counts PRIMARY KEY (board, period, value)
)
 WITHOUT ROWID

;
INSERT INTO "board_counts" VALUES('race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('race','all',0,1);
INSERT INTO "board_counts" VALUES('race','all',1,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-03-12',120,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-W11',120,1);
INSERT INTO "board_counts" VALUES('three_dice','all',120,1);
CREATE TABLE board_entries (
	user_id VARCHAR NOT NULL, 
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	achieved_at DATETIME NOT NULL, 
	CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board, period), 
	CONSTRAINT fk_board_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "board_entries" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','race','2031-03-12',1,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','race','2031-03-12',0,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','race','2031-W11',1,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','race','2031-W11',0,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','race','all',1,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','race','all',0,'2031-03-12 12:01:00.000068');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000029');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','three_dice','2031-W11',120,'2031-03-12 12:00:00.000029');
INSERT INTO "board_entries" VALUES('06dc4f582af0064cf796621fccfbc907','three_dice','all',120,'2031-03-12 12:00:00.000029');
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	type VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	data VARCHAR NOT NULL, 
	author_id VARCHAR, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',1,'created','2031-03-12 12:00:00.000019','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',2,'started','2031-03-12 12:00:00.000019','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',3,'rolled','2031-03-12 12:00:00.000022','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"11","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',4,'rolled','2031-03-12 12:00:00.000025','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',5,'rolled','2031-03-12 12:00:00.000030','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"12","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',6,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0064cf796621fccfbc907","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',7,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0064cf796621fccfbc907","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',8,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0064cf796621fccfbc907","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012bd4c47a5b661d27aad',9,'game_over','2031-03-12 12:00:00.000030','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',1,'created','2031-03-12 12:00:00.000037','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',2,'joined','2031-03-12 12:00:00.000042','{"user_id":"06dc4f582af00bbad0429d8f2eb8dcc9","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',3,'started','2031-03-12 12:00:00.000042','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',4,'chat','2031-03-12 12:00:00.000045','{"user_id":"06dc4f582af00bbad0429d8f2eb8dcc9","text":"Good luck!"}','06dc4f582af00bbad0429d8f2eb8dcc9');
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',5,'rolled','2031-03-12 12:01:00.000050','{"seat":2,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',6,'extra_roll','2031-03-12 12:01:00.000050','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',7,'rolled','2031-03-12 12:01:00.000057','{"seat":2,"die":null,"faces":[6],"score":12,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',8,'completed','2031-03-12 12:01:00.000057','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',9,'rolled','2031-03-12 12:01:00.000061','{"seat":1,"die":null,"faces":[4],"score":4,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',10,'rolled','2031-03-12 12:01:00.000065','{"seat":1,"die":null,"faces":[5],"score":9,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',11,'rolled','2031-03-12 12:01:00.000069','{"seat":1,"die":null,"faces":[5],"score":14,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',12,'completed','2031-03-12 12:01:00.000069','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',13,'achievement','2031-03-12 12:01:00.000069','{"user_id":"06dc4f582af00bbad0429d8f2eb8dcc9","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',14,'achievement','2031-03-12 12:01:00.000069','{"user_id":"06dc4f582af00bbad0429d8f2eb8dcc9","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',15,'game_over','2031-03-12 12:01:00.000069','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024acebcd413148c47cf6',16,'rematch','2031-03-12 12:01:00.000074','{"game_id":"06dc4f5bbe7748d6e2ace6913fc44802"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7748d6e2ace6913fc44802',1,'created','2031-03-12 12:01:00.000073','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17',1,'created','2031-03-12 12:01:00.000078','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17',2,'started','2031-03-12 12:01:00.000078','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17',3,'rolled','2031-03-12 12:01:00.000081','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17',4,'rolled','2031-03-12 12:01:00.000084','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"6","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',1,'created','2031-03-12 12:01:00.000088','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',2,'joined','2031-03-12 12:01:00.000093','{"user_id":"06dc4f582af00bbad0429d8f2eb8dcc9","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',3,'started','2031-03-12 12:01:00.000093','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',4,'rolled','2031-03-12 12:01:00.000097','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"14","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',5,'rolled','2031-03-12 12:01:00.000101','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',6,'rolled','2031-03-12 12:01:00.000106','{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"5","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77576658484dc4729be9f2',7,'penalty','2031-03-12 12:01:00.000106','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776d92cefb8fdb1e748eda',1,'created','2031-03-12 12:01:00.000110','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776d92cefb8fdb1e748eda',2,'started','2031-03-12 12:01:00.000110','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776d92cefb8fdb1e748eda',3,'rolled','2031-03-12 12:01:00.000113','{"seat":1,"die":null,"faces":[4],"score":4,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	players INTEGER NOT NULL, 
	bots INTEGER NOT NULL, 
	seating VARCHAR NOT NULL, 
	turn_seconds INTEGER, 
	visibility VARCHAR NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	server_seed BLOB NOT NULL, 
	invite_code VARCHAR, 
	invited VARCHAR, 
	created_at DATETIME NOT NULL, 
	host_id VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	position VARCHAR, 
	move INTEGER NOT NULL, 
	last_event INTEGER NOT NULL, 
	due_at DATETIME, 
	finished_at DATETIME, 
	rematch_id VARCHAR, 
	in_lobby BOOLEAN NOT NULL, 
	turn_user_id VARCHAR, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES users (id)
);
INSERT INTO "games" VALUES('06dc4f582af012bd4c47a5b661d27aad','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'FA2DA43DFC3B0136A65C7C2337C00921874B28D72D8141A3598A06CF5DEDB3BB',NULL,NULL,'2031-03-12 12:00:00.000018','06dc4f582af0064cf796621fccfbc907','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000029',NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f582af024acebcd413148c47cf6','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'96BCFFD20826212C075F8EB07060121F91EC04F39CCB35E69B3134AFA2868390','RT6AAHTZ',NULL,'2031-03-12 12:00:00.000036','06dc4f582af0064cf796621fccfbc907','finished','{"order":[2,1],"current":null,"runners":[[14,3,0,false,"finished"],[12,2,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',5,16,NULL,'2031-03-12 12:01:00.000068','06dc4f5bbe7748d6e2ace6913fc44802',0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7748d6e2ace6913fc44802','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'14D7B889926A2C09CF4D7FD2506D4CF92CACBF815500F2EEAC4B751F453BF0BE','ZS5XWZ7Z','["06dc4f582af0064cf796621fccfbc907", "06dc4f582af00bbad0429d8f2eb8dcc9"]','2031-03-12 12:01:00.000072','06dc4f582af0064cf796621fccfbc907','waiting',NULL,0,1,'2031-03-13 12:01:00.000072',NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'08B19A7EBE3761F83537674A36BA2DF657E39E882A25C9F9DC0B1C1CA1B5CBA9',NULL,NULL,'2031-03-12 12:01:00.000077','06dc4f582af0064cf796621fccfbc907','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af0064cf796621fccfbc907');
INSERT INTO "games" VALUES('06dc4f5bbe77576658484dc4729be9f2','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'D04EC35ECDC82FD746C45BF8F67E72809D9D2B97D875D49F4FDE8939E776C292','D2465YJ2',NULL,'2031-03-12 12:01:00.000087','06dc4f582af0064cf796621fccfbc907','active','{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000105',NULL,NULL,0,'06dc4f582af0064cf796621fccfbc907');
INSERT INTO "games" VALUES('06dc4f5bbe776d92cefb8fdb1e748eda','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'43EB2C1C8359D3D54130D893B89AFD062E724812DE75A93F82FCCA74376B939E',NULL,NULL,'2031-03-12 12:01:00.000109','06dc4f582af0064cf796621fccfbc907','active','{"order":[1,2],"current":2,"runners":[[4,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',1,3,NULL,NULL,NULL,0,'06dc4f582af0064cf796621fccfbc907');
CREATE TABLE hints (
	id INTEGER NOT NULL, 
	origin VARCHAR NOT NULL, 
	topics VARCHAR NOT NULL, 
	CONSTRAINT pk_hints PRIMARY KEY (id)
);
CREATE TABLE logins (
	id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (id), 
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "logins" VALUES('06dc4f582af007dfc8d0a03f940753aa','06dc4f582af0064cf796621fccfbc907','2031-06-10 12:00:00.000008');
INSERT INTO "logins" VALUES('06dc4f582af00c15ce9558af16f4fe86','06dc4f582af00bbad0429d8f2eb8dcc9','2031-06-10 12:00:00.000013');
CREATE TABLE members (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	timeouts INTEGER NOT NULL, 
	unfinished BOOLEAN NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_members_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('06dc4f582af012bd4c47a5b661d27aad','06dc4f582af0064cf796621fccfbc907',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af024acebcd413148c47cf6','06dc4f582af0064cf796621fccfbc907',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af024acebcd413148c47cf6','06dc4f582af00bbad0429d8f2eb8dcc9',2,0,0);
INSERT INTO "members" VALUES('06dc4f5bbe7748d6e2ace6913fc44802','06dc4f582af0064cf796621fccfbc907',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe774d48ac52a14bf8b03a17','06dc4f582af0064cf796621fccfbc907',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe77576658484dc4729be9f2','06dc4f582af0064cf796621fccfbc907',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe77576658484dc4729be9f2','06dc4f582af00bbad0429d8f2eb8dcc9',2,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe776d92cefb8fdb1e748eda','06dc4f582af0064cf796621fccfbc907',1,0,1);
CREATE TABLE receipts (
	user_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	fingerprint BLOB NOT NULL, 
	game_id VARCHAR NOT NULL, 
	first_event INTEGER NOT NULL, 
	last_event INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (user_id, "key")
);
INSERT INTO "receipts" VALUES('06dc4f582af0064cf796621fccfbc907','stored-key',X'32BE55A3460F3415448E700DA2EAB6FD','06dc4f5bbe776d92cefb8fdb1e748eda',3,3,'2031-03-12 12:01:00.000114');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('3a1e2c055d67110dfcd126b2300b494306b2bb2f9206c31917dd60605b6f7967','06dc4f582af007dfc8d0a03f940753aa',NULL,'2031-06-10 12:00:00.000008',NULL);
INSERT INTO "refresh_tokens" VALUES('554e7106013f5b710f072ec9ea5d4ba2024c815d41aaa156de9ec971852d35d5','06dc4f582af00c15ce9558af16f4fe86',NULL,'2031-06-10 12:00:00.000013',NULL);
CREATE TABLE secrets (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
CREATE TABLE stats (
	user_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	CONSTRAINT pk_stats PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_stats_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "stats" VALUES('06dc4f582af0064cf796621fccfbc907','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af0064cf796621fccfbc907','race',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','race',1,1,1,1);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	username_key VARCHAR, 
	display_name VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	dice_skin VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_username_key UNIQUE (username_key)
);
INSERT INTO "users" VALUES('06dc4f582af0064cf796621fccfbc907','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$pNTau3cuRcjZm5OSsnYuxQ$YCxnEgej7DebwmSIjhQMB7kzrW4GUcH9HxDXeUsoCM0','gold','2031-03-12 12:00:00.000006',0);
INSERT INTO "users" VALUES('06dc4f582af00bbad0429d8f2eb8dcc9','guest-da97b21362680ef7','guest-da97b21362680ef7','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000011',0);
CREATE INDEX ix_receipts_created_at ON receipts (created_at);
CREATE INDEX ix_board_entries_order ON board_entries (board, period, value DESC, achieved_at, user_id);
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_in_lobby ON games (id) WHERE in_lobby = 1;
CREATE UNIQUE INDEX ix_games_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;
CREATE INDEX ix_logins_expires_at ON logins (expires_at);
CREATE INDEX ix_logins_user_id ON logins (user_id);
CREATE INDEX ix_events_author_id ON events (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX ix_members_history ON members (user_id, game_id);
CREATE INDEX ix_members_unfinished ON members (user_id, unfinished, game_id) WHERE unfinished = 1;
CREATE INDEX ix_refresh_tokens_expires_at ON refresh_tokens (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON refresh_tokens (login_id);
COMMIT;

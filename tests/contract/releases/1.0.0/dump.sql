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
INSERT INTO "awards" VALUES('06dc4f582af00517d7023ca0daa52724','first_game','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af00517d7023ca0daa52724','high_score','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af00517d7023ca0daa52724','perfect_roll','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af00517d7023ca0daa52724','first_win','2031-03-12 12:01:00.000071');
INSERT INTO "awards" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','first_game','2031-03-12 12:01:00.000071');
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
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','race','2031-03-12',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','race','2031-03-12',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','race','2031-W11',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','race','2031-W11',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','race','all',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','race','all',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000027');
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','three_dice','2031-W11',120,'2031-03-12 12:00:00.000027');
INSERT INTO "board_entries" VALUES('06dc4f582af00517d7023ca0daa52724','three_dice','all',120,'2031-03-12 12:00:00.000027');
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
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',1,'created','2031-03-12 12:00:00.000017','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',2,'started','2031-03-12 12:00:00.000017','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',3,'rolled','2031-03-12 12:00:00.000021','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"10","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',4,'rolled','2031-03-12 12:00:00.000024','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"10","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',5,'rolled','2031-03-12 12:00:00.000028','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',6,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af00517d7023ca0daa52724","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',7,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af00517d7023ca0daa52724","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',8,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af00517d7023ca0daa52724","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af010f7aa52c5e8d1f53802',9,'game_over','2031-03-12 12:00:00.000028','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',1,'created','2031-03-12 12:00:00.000035','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',2,'joined','2031-03-12 12:00:00.000039','{"user_id":"06dc4f582af00a7c5ea45e5f0e2ca679","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',3,'started','2031-03-12 12:00:00.000039','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',4,'chat','2031-03-12 12:00:00.000042','{"user_id":"06dc4f582af00a7c5ea45e5f0e2ca679","text":"Good luck!"}','06dc4f582af00a7c5ea45e5f0e2ca679');
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',5,'rolled','2031-03-12 12:01:00.000047','{"seat":2,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',6,'rolled','2031-03-12 12:01:00.000052','{"seat":1,"die":null,"faces":[6],"score":6,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',7,'extra_roll','2031-03-12 12:01:00.000052','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',8,'rolled','2031-03-12 12:01:00.000056','{"seat":1,"die":null,"faces":[2],"score":8,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',9,'rolled','2031-03-12 12:01:00.000060','{"seat":2,"die":null,"faces":[2],"score":7,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',10,'rolled','2031-03-12 12:01:00.000064','{"seat":1,"die":null,"faces":[2],"score":10,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',11,'completed','2031-03-12 12:01:00.000064','{"seat":1,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',12,'rolled','2031-03-12 12:01:00.000068','{"seat":2,"die":null,"faces":[2],"score":9,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',13,'rolled','2031-03-12 12:01:00.000072','{"seat":2,"die":null,"faces":[2],"score":11,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',14,'completed','2031-03-12 12:01:00.000072','{"seat":2,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',15,'achievement','2031-03-12 12:01:00.000072','{"user_id":"06dc4f582af00517d7023ca0daa52724","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',16,'achievement','2031-03-12 12:01:00.000072','{"user_id":"06dc4f582af00a7c5ea45e5f0e2ca679","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',17,'game_over','2031-03-12 12:01:00.000072','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af022c139ab6a804d4fc742',18,'rematch','2031-03-12 12:01:00.000077','{"game_id":"06dc4f5bbe774b24fd7ad783c90525f6"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774b24fd7ad783c90525f6',1,'created','2031-03-12 12:01:00.000076','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7750076b89113f157829a6',1,'created','2031-03-12 12:01:00.000081','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7750076b89113f157829a6',2,'started','2031-03-12 12:01:00.000081','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7750076b89113f157829a6',3,'rolled','2031-03-12 12:01:00.000084','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7750076b89113f157829a6',4,'rolled','2031-03-12 12:01:00.000087','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',1,'created','2031-03-12 12:01:00.000091','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',2,'joined','2031-03-12 12:01:00.000095','{"user_id":"06dc4f582af00a7c5ea45e5f0e2ca679","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',3,'started','2031-03-12 12:01:00.000095','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',4,'rolled','2031-03-12 12:01:00.000099','{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',5,'rolled','2031-03-12 12:01:00.000104','{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"5","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',6,'rolled','2031-03-12 12:01:00.000108','{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58',7,'penalty','2031-03-12 12:01:00.000108','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776f42c2df45bbb57ea638',1,'created','2031-03-12 12:01:00.000112','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776f42c2df45bbb57ea638',2,'started','2031-03-12 12:01:00.000112','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776f42c2df45bbb57ea638',3,'rolled','2031-03-12 12:01:00.000115','{"seat":2,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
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
INSERT INTO "games" VALUES('06dc4f582af010f7aa52c5e8d1f53802','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'180BA8B32B219653E87F20E3B6DE97E0E5B28E29E6BE5E06B1F70890743CC81B',NULL,NULL,'2031-03-12 12:00:00.000016','06dc4f582af00517d7023ca0daa52724','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000027',NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f582af022c139ab6a804d4fc742','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'07CF5325D272036887A6F218285BAF6F9B6BD48C7EEE4A215A9D0F157423C5FE','MMWEPF2E',NULL,'2031-03-12 12:00:00.000034','06dc4f582af00517d7023ca0daa52724','finished','{"order":[2,1],"current":null,"runners":[[10,3,0,false,"finished"],[11,4,0,false,"finished"]],"finishers":[1,2],"resigners":[]}',7,18,NULL,'2031-03-12 12:01:00.000071','06dc4f5bbe774b24fd7ad783c90525f6',0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe774b24fd7ad783c90525f6','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'3D23660AF484B37A12B3CA02754F5D75AFD4C0FB36B5D7324CD2C9F19254AEC1','PNZ8DNQ6','["06dc4f582af00517d7023ca0daa52724", "06dc4f582af00a7c5ea45e5f0e2ca679"]','2031-03-12 12:01:00.000075','06dc4f582af00517d7023ca0daa52724','waiting',NULL,0,1,'2031-03-13 12:01:00.000075',NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7750076b89113f157829a6','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'30738226FA51196CE9663D53D46B0D0504AFB005A41267A92877447A1A3DB2C7',NULL,NULL,'2031-03-12 12:01:00.000080','06dc4f582af00517d7023ca0daa52724','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af00517d7023ca0daa52724');
INSERT INTO "games" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'092FF0F1A043932F18A53B2CB8CF88D318D8240C7FD07603A23BE6B21D92D946','2N2HNMMA',NULL,'2031-03-12 12:01:00.000090','06dc4f582af00517d7023ca0daa52724','active','{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000107',NULL,NULL,0,'06dc4f582af00a7c5ea45e5f0e2ca679');
INSERT INTO "games" VALUES('06dc4f5bbe776f42c2df45bbb57ea638','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'FA2073A81CF64A615A1E1C69DDF6B745E471575FB0AD3F901127C5FE9903951D',NULL,NULL,'2031-03-12 12:01:00.000111','06dc4f582af00517d7023ca0daa52724','active','{"order":[2,1],"current":1,"runners":[[0,0,0,false,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',1,3,NULL,NULL,NULL,0,'06dc4f582af00517d7023ca0daa52724');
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
INSERT INTO "logins" VALUES('06dc4f582af0067784884a46f0230c05','06dc4f582af00517d7023ca0daa52724','2031-06-10 12:00:00.000007');
INSERT INTO "logins" VALUES('06dc4f582af00be6ca5f2fcd896d0eac','06dc4f582af00a7c5ea45e5f0e2ca679','2031-06-10 12:00:00.000012');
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
INSERT INTO "members" VALUES('06dc4f582af010f7aa52c5e8d1f53802','06dc4f582af00517d7023ca0daa52724',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af022c139ab6a804d4fc742','06dc4f582af00517d7023ca0daa52724',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af022c139ab6a804d4fc742','06dc4f582af00a7c5ea45e5f0e2ca679',2,0,0);
INSERT INTO "members" VALUES('06dc4f5bbe774b24fd7ad783c90525f6','06dc4f582af00517d7023ca0daa52724',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7750076b89113f157829a6','06dc4f582af00517d7023ca0daa52724',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58','06dc4f582af00517d7023ca0daa52724',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775aa21c8d44f7629e7b58','06dc4f582af00a7c5ea45e5f0e2ca679',2,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe776f42c2df45bbb57ea638','06dc4f582af00517d7023ca0daa52724',1,0,1);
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
INSERT INTO "receipts" VALUES('06dc4f582af00517d7023ca0daa52724','stored-key',X'6CBE4F9985BEC646E71BFCA950B3A7BE','06dc4f5bbe776f42c2df45bbb57ea638',3,3,'2031-03-12 12:01:00.000116');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	generation INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	used_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('e6c251bb7674552a60678b32635080427d4b0bf5dc9411c7de0cda6c4d87762a','06dc4f582af0067784884a46f0230c05',1,'2031-06-10 12:00:00.000007',NULL);
INSERT INTO "refresh_tokens" VALUES('b732b58ad5f1bf2fd7c8dd19054f8ca508d611b3f2ce7a726efe28f13ad573a5','06dc4f582af00be6ca5f2fcd896d0eac',1,'2031-06-10 12:00:00.000012',NULL);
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
INSERT INTO "stats" VALUES('06dc4f582af00517d7023ca0daa52724','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00517d7023ca0daa52724','race',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','race',1,0,0,0);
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
INSERT INTO "users" VALUES('06dc4f582af00517d7023ca0daa52724','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$eW/NGQPAWOvd27vX+h8jBA$oN63FaJD3TE3g9rYaqOzhkO8+NaDDzTF4WnNFkuMIy0','gold','2031-03-12 12:00:00.000005',0);
INSERT INTO "users" VALUES('06dc4f582af00a7c5ea45e5f0e2ca679','guest-3b1c05fecc89c316','guest-3b1c05fecc89c316','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000010',0);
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
CREATE INDEX ix_refresh_tokens_login_id ON refresh_tokens (login_id, generation);
COMMIT;

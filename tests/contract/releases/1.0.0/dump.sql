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
INSERT INTO "awards" VALUES('06dc4f582af005a3a346e4ae1278fffa','first_game','2031-03-12 12:00:00.000028');
INSERT INTO "awards" VALUES('06dc4f582af005a3a346e4ae1278fffa','high_score','2031-03-12 12:00:00.000028');
INSERT INTO "awards" VALUES('06dc4f582af005a3a346e4ae1278fffa','perfect_roll','2031-03-12 12:00:00.000028');
INSERT INTO "awards" VALUES('06dc4f582af00a33ae08497986e57664','first_game','2031-03-12 12:01:00.000079');
INSERT INTO "awards" VALUES('06dc4f582af00a33ae08497986e57664','first_win','2031-03-12 12:01:00.000079');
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
INSERT INTO "board_entries" VALUES('06dc4f582af00a33ae08497986e57664','race','2031-03-12',1,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','race','2031-03-12',0,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af00a33ae08497986e57664','race','2031-W11',1,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','race','2031-W11',0,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af00a33ae08497986e57664','race','all',1,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','race','all',0,'2031-03-12 12:01:00.000079');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000028');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','three_dice','2031-W11',120,'2031-03-12 12:00:00.000028');
INSERT INTO "board_entries" VALUES('06dc4f582af005a3a346e4ae1278fffa','three_dice','all',120,'2031-03-12 12:00:00.000028');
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
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',1,'created','2031-03-12 12:00:00.000018','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',2,'started','2031-03-12 12:00:00.000018','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',3,'rolled','2031-03-12 12:00:00.000021','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"18","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',4,'rolled','2031-03-12 12:00:00.000024','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',5,'rolled','2031-03-12 12:00:00.000029','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',6,'achievement','2031-03-12 12:00:00.000029','{"user_id":"06dc4f582af005a3a346e4ae1278fffa","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',7,'achievement','2031-03-12 12:00:00.000029','{"user_id":"06dc4f582af005a3a346e4ae1278fffa","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',8,'achievement','2031-03-12 12:00:00.000029','{"user_id":"06dc4f582af005a3a346e4ae1278fffa","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011719655e98f37957565',9,'game_over','2031-03-12 12:00:00.000029','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',1,'created','2031-03-12 12:00:00.000036','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',2,'joined','2031-03-12 12:00:00.000041','{"user_id":"06dc4f582af00a33ae08497986e57664","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',3,'started','2031-03-12 12:00:00.000041','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',4,'chat','2031-03-12 12:00:00.000044','{"user_id":"06dc4f582af00a33ae08497986e57664","text":"Good luck!"}','06dc4f582af00a33ae08497986e57664');
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',5,'rolled','2031-03-12 12:01:00.000049','{"seat":2,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',6,'rolled','2031-03-12 12:01:00.000056','{"seat":1,"die":null,"faces":[1],"score":1,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',7,'rolled','2031-03-12 12:01:00.000060','{"seat":2,"die":null,"faces":[3],"score":8,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',8,'rolled','2031-03-12 12:01:00.000064','{"seat":1,"die":null,"faces":[2],"score":3,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',9,'rolled','2031-03-12 12:01:00.000068','{"seat":2,"die":null,"faces":[6],"score":14,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',10,'completed','2031-03-12 12:01:00.000068','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',11,'rolled','2031-03-12 12:01:00.000072','{"seat":1,"die":null,"faces":[3],"score":6,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',12,'rolled','2031-03-12 12:01:00.000076','{"seat":1,"die":null,"faces":[3],"score":9,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',13,'rolled','2031-03-12 12:01:00.000080','{"seat":1,"die":null,"faces":[6],"score":15,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',14,'completed','2031-03-12 12:01:00.000080','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',15,'achievement','2031-03-12 12:01:00.000080','{"user_id":"06dc4f582af00a33ae08497986e57664","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',16,'achievement','2031-03-12 12:01:00.000080','{"user_id":"06dc4f582af00a33ae08497986e57664","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',17,'game_over','2031-03-12 12:01:00.000080','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02331a625ab19da2a2db6',18,'rematch','2031-03-12 12:01:00.000085','{"game_id":"06dc4f5bbe775319575b17a6f628ea86"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775319575b17a6f628ea86',1,'created','2031-03-12 12:01:00.000084','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7758d7de091c2e7217caad',1,'created','2031-03-12 12:01:00.000089','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7758d7de091c2e7217caad',2,'started','2031-03-12 12:01:00.000089','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7758d7de091c2e7217caad',3,'rolled','2031-03-12 12:01:00.000092','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7758d7de091c2e7217caad',4,'rolled','2031-03-12 12:01:00.000096','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',1,'created','2031-03-12 12:01:00.000100','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',2,'joined','2031-03-12 12:01:00.000105','{"user_id":"06dc4f582af00a33ae08497986e57664","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',3,'started','2031-03-12 12:01:00.000105','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',4,'rolled','2031-03-12 12:01:00.000109','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',5,'rolled','2031-03-12 12:01:00.000113','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"5","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',6,'rolled','2031-03-12 12:01:00.000117','{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7763c82db2ac5e02813aab',7,'penalty','2031-03-12 12:01:00.000117','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd',1,'created','2031-03-12 12:01:00.000121','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd',2,'started','2031-03-12 12:01:00.000121','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd',3,'rolled','2031-03-12 12:01:00.000124','{"seat":2,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd',4,'extra_roll','2031-03-12 12:01:00.000124','{"seat":2}',NULL);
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
INSERT INTO "games" VALUES('06dc4f582af011719655e98f37957565','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'F41EFB2E85D12A0488C69B563E87C09AE1EBF5AE9AC9049DB2009D9077FCDA51',NULL,NULL,'2031-03-12 12:00:00.000017','06dc4f582af005a3a346e4ae1278fffa','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000028',NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f582af02331a625ab19da2a2db6','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'47C0F885CD9E722BE5D55DABCF692D2B6E307911C1852FCA95665B45C0ECF0D3','HYH6Z5SR',NULL,'2031-03-12 12:00:00.000035','06dc4f582af005a3a346e4ae1278fffa','finished','{"order":[2,1],"current":null,"runners":[[15,5,0,false,"finished"],[14,3,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',8,18,NULL,'2031-03-12 12:01:00.000079','06dc4f5bbe775319575b17a6f628ea86',0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe775319575b17a6f628ea86','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'22208789357B9B22D7FA4B59D3C82465619177A5225F474CAE19C59520AA5FF4','787TKZ25','["06dc4f582af005a3a346e4ae1278fffa", "06dc4f582af00a33ae08497986e57664"]','2031-03-12 12:01:00.000083','06dc4f582af005a3a346e4ae1278fffa','waiting',NULL,0,1,'2031-03-13 12:01:00.000083',NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7758d7de091c2e7217caad','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'C71278681B0D60F7AFBC1374ABEF03C006D491AE041658A514CC7D52036C9A13',NULL,NULL,'2031-03-12 12:01:00.000088','06dc4f582af005a3a346e4ae1278fffa','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af005a3a346e4ae1278fffa');
INSERT INTO "games" VALUES('06dc4f5bbe7763c82db2ac5e02813aab','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'646B60801EEB14B96BB973B6624F03C58374CBF2C6A7B8819E03190CEA8543FF','5F38SM8G',NULL,'2031-03-12 12:01:00.000099','06dc4f582af005a3a346e4ae1278fffa','active','{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000116',NULL,NULL,0,'06dc4f582af005a3a346e4ae1278fffa');
INSERT INTO "games" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'9A8F1185BDED1FBBB3CEAEADF06C003F5928346CB3EE216EED1C9321A2BA67DD',NULL,NULL,'2031-03-12 12:01:00.000120','06dc4f582af005a3a346e4ae1278fffa','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[6,1,0,false,"playing"]],"finishers":[],"resigners":[]}',1,4,NULL,NULL,NULL,0,'06dc4f582af005a3a346e4ae1278fffa');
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
INSERT INTO "logins" VALUES('06dc4f582af00647baedbf4bde7cf065','06dc4f582af005a3a346e4ae1278fffa','2031-06-10 12:00:00.000007');
INSERT INTO "logins" VALUES('06dc4f582af00bd1d05836faa2b5ad49','06dc4f582af00a33ae08497986e57664','2031-06-10 12:00:00.000012');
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
INSERT INTO "members" VALUES('06dc4f582af011719655e98f37957565','06dc4f582af005a3a346e4ae1278fffa',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af02331a625ab19da2a2db6','06dc4f582af005a3a346e4ae1278fffa',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af02331a625ab19da2a2db6','06dc4f582af00a33ae08497986e57664',2,0,0);
INSERT INTO "members" VALUES('06dc4f5bbe775319575b17a6f628ea86','06dc4f582af005a3a346e4ae1278fffa',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7758d7de091c2e7217caad','06dc4f582af005a3a346e4ae1278fffa',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7763c82db2ac5e02813aab','06dc4f582af005a3a346e4ae1278fffa',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7763c82db2ac5e02813aab','06dc4f582af00a33ae08497986e57664',2,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7778ddb0f33fd76940c9bd','06dc4f582af005a3a346e4ae1278fffa',1,0,1);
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
INSERT INTO "receipts" VALUES('06dc4f582af005a3a346e4ae1278fffa','stored-key',X'05CAC16E50D82515798A2F35D3B26529','06dc4f5bbe7778ddb0f33fd76940c9bd',3,4,'2031-03-12 12:01:00.000125');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('35c64e6190fccc429a9c3ff4a7abe563caeb42caaf2ec7d1bcca734c1eb8fd35','06dc4f582af00647baedbf4bde7cf065',NULL,'2031-06-10 12:00:00.000007',NULL);
INSERT INTO "refresh_tokens" VALUES('994b63bab46f65184554c7e3efe5920d9611033be4133d376333a2ee0ccdbdb3','06dc4f582af00bd1d05836faa2b5ad49',NULL,'2031-06-10 12:00:00.000012',NULL);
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
INSERT INTO "stats" VALUES('06dc4f582af005a3a346e4ae1278fffa','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af005a3a346e4ae1278fffa','race',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00a33ae08497986e57664','race',1,1,1,1);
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
INSERT INTO "users" VALUES('06dc4f582af005a3a346e4ae1278fffa','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$l9I6J+QcI4Sw1joHwFirdQ$fAArxHGKzvlZBqm6zR5T7Z35pdPnF8wT3E1pKczHpUw','gold','2031-03-12 12:00:00.000005',0);
INSERT INTO "users" VALUES('06dc4f582af00a33ae08497986e57664','guest-f808ea77b5e15f7d','guest-f808ea77b5e15f7d','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000010',0);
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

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
INSERT INTO "awards" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','first_game','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','high_score','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','perfect_roll','2031-03-12 12:00:00.000027');
INSERT INTO "awards" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','first_game','2031-03-12 12:01:00.000071');
INSERT INTO "awards" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','first_win','2031-03-12 12:01:00.000071');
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
INSERT INTO "board_entries" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','race','2031-03-12',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','race','2031-03-12',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','race','2031-W11',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','race','2031-W11',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','race','all',1,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','race','all',0,'2031-03-12 12:01:00.000071');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000027');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','three_dice','2031-W11',120,'2031-03-12 12:00:00.000027');
INSERT INTO "board_entries" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','three_dice','all',120,'2031-03-12 12:00:00.000027');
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
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',1,'created','2031-03-12 12:00:00.000018','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',2,'started','2031-03-12 12:00:00.000018','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',3,'rolled','2031-03-12 12:00:00.000021','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"3","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',4,'rolled','2031-03-12 12:00:00.000024','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',5,'rolled','2031-03-12 12:00:00.000028','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"3","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',6,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af005ca9741f4ed7d5d20a5","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',7,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af005ca9741f4ed7d5d20a5","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',8,'achievement','2031-03-12 12:00:00.000028','{"user_id":"06dc4f582af005ca9741f4ed7d5d20a5","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af011244d025600cb8f6f51',9,'game_over','2031-03-12 12:00:00.000028','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',1,'created','2031-03-12 12:00:00.000036','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',2,'joined','2031-03-12 12:00:00.000041','{"user_id":"06dc4f582af00a7aa57cbd9c6bf69f1e","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',3,'started','2031-03-12 12:00:00.000041','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',4,'chat','2031-03-12 12:00:00.000044','{"user_id":"06dc4f582af00a7aa57cbd9c6bf69f1e","text":"Good luck!"}','06dc4f582af00a7aa57cbd9c6bf69f1e');
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',5,'rolled','2031-03-12 12:01:00.000049','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',6,'rolled','2031-03-12 12:01:00.000056','{"seat":1,"die":null,"faces":[3],"score":3,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',7,'rolled','2031-03-12 12:01:00.000060','{"seat":2,"die":null,"faces":[6],"score":7,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',8,'extra_roll','2031-03-12 12:01:00.000060','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',9,'rolled','2031-03-12 12:01:00.000064','{"seat":2,"die":null,"faces":[5],"score":12,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',10,'completed','2031-03-12 12:01:00.000064','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',11,'rolled','2031-03-12 12:01:00.000068','{"seat":1,"die":null,"faces":[6],"score":9,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',12,'extra_roll','2031-03-12 12:01:00.000068','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',13,'rolled','2031-03-12 12:01:00.000072','{"seat":1,"die":null,"faces":[5],"score":14,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',14,'completed','2031-03-12 12:01:00.000072','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',15,'achievement','2031-03-12 12:01:00.000072','{"user_id":"06dc4f582af00a7aa57cbd9c6bf69f1e","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',16,'achievement','2031-03-12 12:01:00.000072','{"user_id":"06dc4f582af00a7aa57cbd9c6bf69f1e","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',17,'game_over','2031-03-12 12:01:00.000072','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af023905d8ac00bdf2e5dae',18,'rematch','2031-03-12 12:01:00.000077','{"game_id":"06dc4f5bbe774bb7ae1b4cdd7817102c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe774bb7ae1b4cdd7817102c',1,'created','2031-03-12 12:01:00.000076','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775062e762a8a3c9faecee',1,'created','2031-03-12 12:01:00.000081','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775062e762a8a3c9faecee',2,'started','2031-03-12 12:01:00.000081','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775062e762a8a3c9faecee',3,'rolled','2031-03-12 12:01:00.000084','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"19","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775062e762a8a3c9faecee',4,'rolled','2031-03-12 12:01:00.000087','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',1,'created','2031-03-12 12:01:00.000091','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',2,'joined','2031-03-12 12:01:00.000096','{"user_id":"06dc4f582af00a7aa57cbd9c6bf69f1e","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',3,'started','2031-03-12 12:01:00.000096','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',4,'rolled','2031-03-12 12:01:00.000100','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',5,'rolled','2031-03-12 12:01:00.000104','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',6,'rolled','2031-03-12 12:01:00.000108','{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42',7,'penalty','2031-03-12 12:01:00.000108','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776fba7c942fd05792e02a',1,'created','2031-03-12 12:01:00.000112','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776fba7c942fd05792e02a',2,'started','2031-03-12 12:01:00.000112','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe776fba7c942fd05792e02a',3,'rolled','2031-03-12 12:01:00.000115','{"seat":1,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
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
INSERT INTO "games" VALUES('06dc4f582af011244d025600cb8f6f51','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'63A60B7DFD3420816D46C19D9F970FE06550EC40E298A67CBFD17AE79EFFAA4B',NULL,NULL,'2031-03-12 12:00:00.000017','06dc4f582af005ca9741f4ed7d5d20a5','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000027',NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f582af023905d8ac00bdf2e5dae','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'6692F2B5BE548E82D2B270EDC333FFE99BFE4EBC9DBA2B854D4F8183FC302BAD','7Z7E4EDY',NULL,'2031-03-12 12:00:00.000035','06dc4f582af005ca9741f4ed7d5d20a5','finished','{"order":[2,1],"current":null,"runners":[[14,3,0,false,"finished"],[12,3,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',6,18,NULL,'2031-03-12 12:01:00.000071','06dc4f5bbe774bb7ae1b4cdd7817102c',0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe774bb7ae1b4cdd7817102c','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'15A0AE35077884D65991F72AC3D4D3452C5880F67DF81D02AC5F4703F610D499','FGDGHQYQ','["06dc4f582af005ca9741f4ed7d5d20a5", "06dc4f582af00a7aa57cbd9c6bf69f1e"]','2031-03-12 12:01:00.000075','06dc4f582af005ca9741f4ed7d5d20a5','waiting',NULL,0,1,'2031-03-13 12:01:00.000075',NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe775062e762a8a3c9faecee','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'774B7E16E11742F4F5D0497807F24D88720D147144666F0D7EC039B6907A0E63',NULL,NULL,'2031-03-12 12:01:00.000080','06dc4f582af005ca9741f4ed7d5d20a5','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af005ca9741f4ed7d5d20a5');
INSERT INTO "games" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'F93818B1D305BAB56233250DB5CBCFF2FF146223E6862F96A6112CEC3AECFBD2','VN2EP292',NULL,'2031-03-12 12:01:00.000090','06dc4f582af005ca9741f4ed7d5d20a5','active','{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000107',NULL,NULL,0,'06dc4f582af005ca9741f4ed7d5d20a5');
INSERT INTO "games" VALUES('06dc4f5bbe776fba7c942fd05792e02a','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'CB94C89C70F06A88BE71CEFF66262F7FA26AFAE41BACEBDCD099B2F7B6B5DF93',NULL,NULL,'2031-03-12 12:01:00.000111','06dc4f582af005ca9741f4ed7d5d20a5','active','{"order":[1,2],"current":2,"runners":[[2,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',1,3,NULL,NULL,NULL,0,'06dc4f582af005ca9741f4ed7d5d20a5');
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
INSERT INTO "logins" VALUES('06dc4f582af00600acd03e24483cd569','06dc4f582af005ca9741f4ed7d5d20a5','2031-06-10 12:00:00.000007');
INSERT INTO "logins" VALUES('06dc4f582af00b1bfef336f522002200','06dc4f582af00a7aa57cbd9c6bf69f1e','2031-06-10 12:00:00.000012');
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
INSERT INTO "members" VALUES('06dc4f582af011244d025600cb8f6f51','06dc4f582af005ca9741f4ed7d5d20a5',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af023905d8ac00bdf2e5dae','06dc4f582af005ca9741f4ed7d5d20a5',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af023905d8ac00bdf2e5dae','06dc4f582af00a7aa57cbd9c6bf69f1e',2,0,0);
INSERT INTO "members" VALUES('06dc4f5bbe774bb7ae1b4cdd7817102c','06dc4f582af005ca9741f4ed7d5d20a5',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775062e762a8a3c9faecee','06dc4f582af005ca9741f4ed7d5d20a5',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42','06dc4f582af005ca9741f4ed7d5d20a5',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775a6d8a2e0a3dad45af42','06dc4f582af00a7aa57cbd9c6bf69f1e',2,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe776fba7c942fd05792e02a','06dc4f582af005ca9741f4ed7d5d20a5',1,0,1);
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
INSERT INTO "receipts" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','stored-key',X'23E4277E4DA5D7ECFD5EF9AF6B6A2E3B','06dc4f5bbe776fba7c942fd05792e02a',3,3,'2031-03-12 12:01:00.000116');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('a92a462b73dcd8e3f0e33beb61307c4463cd1bef525e77b46903498faf7ef1f5','06dc4f582af00600acd03e24483cd569',NULL,'2031-06-10 12:00:00.000007',NULL);
INSERT INTO "refresh_tokens" VALUES('ae059048f108430e2b58af1469fdc73aceade808c577398ee653bfc335e8793f','06dc4f582af00b1bfef336f522002200',NULL,'2031-06-10 12:00:00.000012',NULL);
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
INSERT INTO "stats" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','race',1,0,0,0);
INSERT INTO "stats" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','race',1,1,1,1);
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
INSERT INTO "users" VALUES('06dc4f582af005ca9741f4ed7d5d20a5','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$6r03ZowRYgxByPkfw/g/Rw$snag4VhuXi7AS7w+RUA/luf/poJkHa/Y/QmLKb/yEfs','gold','2031-03-12 12:00:00.000005',0);
INSERT INTO "users" VALUES('06dc4f582af00a7aa57cbd9c6bf69f1e','guest-b69a5acbf973a481','guest-b69a5acbf973a481','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000010',0);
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

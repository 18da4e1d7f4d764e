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
INSERT INTO "awards" VALUES('06dc4f582af0058ec5d54197b19f2bed','first_game','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af0058ec5d54197b19f2bed','high_score','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af0058ec5d54197b19f2bed','perfect_roll','2031-03-12 12:00:00.000029');
INSERT INTO "awards" VALUES('06dc4f582af0058ec5d54197b19f2bed','first_win','2031-03-12 12:01:00.000072');
INSERT INTO "awards" VALUES('06dc4f582af00baeae94016d2ceb46a2','first_game','2031-03-12 12:01:00.000072');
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
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','race','2031-03-12',1,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af00baeae94016d2ceb46a2','race','2031-03-12',0,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','race','2031-W11',1,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af00baeae94016d2ceb46a2','race','2031-W11',0,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','race','all',1,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af00baeae94016d2ceb46a2','race','all',0,'2031-03-12 12:01:00.000072');
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000029');
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','three_dice','2031-W11',120,'2031-03-12 12:00:00.000029');
INSERT INTO "board_entries" VALUES('06dc4f582af0058ec5d54197b19f2bed','three_dice','all',120,'2031-03-12 12:00:00.000029');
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
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',1,'created','2031-03-12 12:00:00.000019','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',2,'started','2031-03-12 12:00:00.000019','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',3,'rolled','2031-03-12 12:00:00.000022','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',4,'rolled','2031-03-12 12:00:00.000026','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',5,'rolled','2031-03-12 12:00:00.000030','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',6,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0058ec5d54197b19f2bed","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',7,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0058ec5d54197b19f2bed","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',8,'achievement','2031-03-12 12:00:00.000030','{"user_id":"06dc4f582af0058ec5d54197b19f2bed","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af012f01c7ab115ab5d07ef',9,'game_over','2031-03-12 12:00:00.000030','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',1,'created','2031-03-12 12:00:00.000037','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',2,'joined','2031-03-12 12:00:00.000042','{"user_id":"06dc4f582af00baeae94016d2ceb46a2","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',3,'started','2031-03-12 12:00:00.000042','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',4,'chat','2031-03-12 12:00:00.000045','{"user_id":"06dc4f582af00baeae94016d2ceb46a2","text":"Good luck!"}','06dc4f582af00baeae94016d2ceb46a2');
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',5,'rolled','2031-03-12 12:01:00.000050','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',6,'rolled','2031-03-12 12:01:00.000057','{"seat":1,"die":null,"faces":[5],"score":5,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',7,'rolled','2031-03-12 12:01:00.000061','{"seat":2,"die":null,"faces":[4],"score":5,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',8,'rolled','2031-03-12 12:01:00.000065','{"seat":1,"die":null,"faces":[6],"score":11,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',9,'completed','2031-03-12 12:01:00.000065','{"seat":1,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',10,'rolled','2031-03-12 12:01:00.000069','{"seat":2,"die":null,"faces":[2],"score":7,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',11,'rolled','2031-03-12 12:01:00.000073','{"seat":2,"die":null,"faces":[3],"score":10,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',12,'completed','2031-03-12 12:01:00.000073','{"seat":2,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',13,'achievement','2031-03-12 12:01:00.000073','{"user_id":"06dc4f582af0058ec5d54197b19f2bed","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',14,'achievement','2031-03-12 12:01:00.000073','{"user_id":"06dc4f582af00baeae94016d2ceb46a2","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',15,'game_over','2031-03-12 12:01:00.000073','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',16,'rematch','2031-03-12 12:01:00.000078','{"game_id":"06dc4f5bbe774cc74205b5eb71307d4b"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af024c263aa5754884a18ae',17,'chat','2031-03-12 12:01:00.000142','{"user_id":"06dc4f582af0058ec5d54197b19f2bed","text":"Again? 🎲"}','06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "events" VALUES('06dc4f5bbe774cc74205b5eb71307d4b',1,'created','2031-03-12 12:01:00.000077','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775175b0b9f60db69cff68',1,'created','2031-03-12 12:01:00.000082','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775175b0b9f60db69cff68',2,'started','2031-03-12 12:01:00.000082','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775175b0b9f60db69cff68',3,'rolled','2031-03-12 12:01:00.000086','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775175b0b9f60db69cff68',4,'rolled','2031-03-12 12:01:00.000089','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"6","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',1,'created','2031-03-12 12:01:00.000093','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',2,'joined','2031-03-12 12:01:00.000098','{"user_id":"06dc4f582af00baeae94016d2ceb46a2","seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',3,'started','2031-03-12 12:01:00.000098','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',4,'rolled','2031-03-12 12:01:00.000102','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',5,'rolled','2031-03-12 12:01:00.000106','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',6,'rolled','2031-03-12 12:01:00.000110','{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"10","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe775c65ad6c87d612846f69',7,'penalty','2031-03-12 12:01:00.000110','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7771bd42f1cca51cab6963',1,'created','2031-03-12 12:01:00.000114','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7771bd42f1cca51cab6963',2,'started','2031-03-12 12:01:00.000114','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7771bd42f1cca51cab6963',3,'rolled','2031-03-12 12:01:00.000146','{"seat":1,"die":2,"faces":[2],"score":null,"move":1,"action":"roll","client_seed":"mine","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7775b2baab5600190f2c0d',1,'created','2031-03-12 12:01:00.000118','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7775b2baab5600190f2c0d',2,'started','2031-03-12 12:01:00.000118','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe777a65d3543509ac0c3c97',1,'created','2031-03-12 12:01:00.000123','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe777a65d3543509ac0c3c97',2,'started','2031-03-12 12:01:00.000123','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe777fe6734b866475bc69c1',1,'created','2031-03-12 12:01:00.000128','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe777fe6734b866475bc69c1',2,'started','2031-03-12 12:01:00.000128','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77849ac21fa9fe39a0eb52',1,'created','2031-03-12 12:01:00.000133','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77849ac21fa9fe39a0eb52',2,'started','2031-03-12 12:01:00.000133','{"order":[2,1,3]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7789bb5e696bafe74699f8',1,'created','2031-03-12 12:01:00.000138','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7796aa4affae910a5dcba2',1,'created','2031-03-12 12:01:00.000151','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7796aa4affae910a5dcba2',2,'started','2031-03-12 12:01:00.000151','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7796aa4affae910a5dcba2',3,'rolled','2031-03-12 12:01:00.000155','{"seat":1,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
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
INSERT INTO "games" VALUES('06dc4f582af012f01c7ab115ab5d07ef','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'91174933C0B9928FA549F0112365C63B4DEEBFF4F1DB984554F056CEEBE971E4',NULL,NULL,'2031-03-12 12:00:00.000018','06dc4f582af0058ec5d54197b19f2bed','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000029',NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f582af024c263aa5754884a18ae','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'77EDBF4726B73CEE5264A2857A145F09B9BE475C131E2CBFA90142E04E17F9D1','JJEEYA8V',NULL,'2031-03-12 12:00:00.000036','06dc4f582af0058ec5d54197b19f2bed','finished','{"order":[2,1],"current":null,"runners":[[11,2,0,false,"finished"],[10,4,0,false,"finished"]],"finishers":[1,2],"resigners":[]}',6,17,NULL,'2031-03-12 12:01:00.000072','06dc4f5bbe774cc74205b5eb71307d4b',0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe774cc74205b5eb71307d4b','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'1EFAC20E507F002C3E312ECB5BE84FCC1301F3284903D1009AC537AA3EDCB08E','W5CVARM3','["06dc4f582af0058ec5d54197b19f2bed", "06dc4f582af00baeae94016d2ceb46a2"]','2031-03-12 12:01:00.000076','06dc4f582af0058ec5d54197b19f2bed','waiting',NULL,0,1,'2031-03-13 12:01:00.000076',NULL,NULL,0,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe775175b0b9f60db69cff68','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'6F56A46EFA54702F87BA0DA995A723E0D0CE972675CFDD2DD81855B8A50405E9',NULL,NULL,'2031-03-12 12:01:00.000081','06dc4f582af0058ec5d54197b19f2bed','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe775c65ad6c87d612846f69','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'FC19D5B4DE28DC00D420B7ADFB9FAD36EDC2F867BD343B43CE9E8508A18E949D','77XD3GTP',NULL,'2031-03-12 12:01:00.000092','06dc4f582af0058ec5d54197b19f2bed','active','{"order":[2,1],"current":1,"runners":[[2,1,0,false,"playing"],[2,2,0,true,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000109',NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe7771bd42f1cca51cab6963','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'60649A5E7FA16CCFA029E2A2027E7EF42308A45F0D78B320F0E66F573AE49AA4',NULL,NULL,'2031-03-12 12:01:00.000113','06dc4f582af0058ec5d54197b19f2bed','active','{"dice":[null,2,null],"spares":0,"score":null,"outcome":null}',1,3,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe7775b2baab5600190f2c0d','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'E81516E06053CC867F6D75CA44B7DE277A07F1E33FF00913FE06A65E2423FDD3',NULL,NULL,'2031-03-12 12:01:00.000117','06dc4f582af0058ec5d54197b19f2bed','active','{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe777a65d3543509ac0c3c97','three_dice','{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'public',0,X'2B462BF24BA455F902C7BAB698BC0776649F90D8FB0449054FF446A0B247ECDF',NULL,NULL,'2031-03-12 12:01:00.000122','06dc4f582af0058ec5d54197b19f2bed','active','{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe777fe6734b866475bc69c1','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'FA32549D8D2DDBC16B29BFF3B9A3F4B73A58544033C8B3A8D5FD228BC3B514E0',NULL,NULL,'2031-03-12 12:01:00.000127','06dc4f582af0058ec5d54197b19f2bed','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe77849ac21fa9fe39a0eb52','race','{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',3,0,'local',NULL,'private',0,X'461086CC013D347FFBF4DEA499C4CE0C877625506EB48F28B7F6C85F2916ED5D',NULL,NULL,'2031-03-12 12:01:00.000132','06dc4f582af0058ec5d54197b19f2bed','active','{"order":[2,1,3],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
INSERT INTO "games" VALUES('06dc4f5bbe7789bb5e696bafe74699f8','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',3600,'public',0,X'BEE1D5F561C1B1BE36B6CE730D8FBC7C45AF05E0076568CC5BD4F733AE773889','ZPC5MGMS',NULL,'2031-03-12 12:01:00.000137','06dc4f582af0058ec5d54197b19f2bed','waiting',NULL,0,1,'2031-03-13 12:01:00.000137',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7796aa4affae910a5dcba2','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'06C45633B95385C82287DEAA861B378AAF6792F18290CFF10444B3D0FD2B99FE',NULL,NULL,'2031-03-12 12:01:00.000150','06dc4f582af0058ec5d54197b19f2bed','active','{"order":[1,2],"current":2,"runners":[[5,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',1,3,NULL,NULL,NULL,0,'06dc4f582af0058ec5d54197b19f2bed');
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
INSERT INTO "logins" VALUES('06dc4f582af006298353acce940c0f77','06dc4f582af0058ec5d54197b19f2bed','2031-06-10 12:00:00.000007');
INSERT INTO "logins" VALUES('06dc4f582af00c51a0de14ef31042274','06dc4f582af00baeae94016d2ceb46a2','2031-06-10 12:00:00.000013');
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
INSERT INTO "members" VALUES('06dc4f582af012f01c7ab115ab5d07ef','06dc4f582af0058ec5d54197b19f2bed',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af024c263aa5754884a18ae','06dc4f582af0058ec5d54197b19f2bed',1,0,0);
INSERT INTO "members" VALUES('06dc4f582af024c263aa5754884a18ae','06dc4f582af00baeae94016d2ceb46a2',2,0,0);
INSERT INTO "members" VALUES('06dc4f5bbe774cc74205b5eb71307d4b','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775175b0b9f60db69cff68','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775c65ad6c87d612846f69','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe775c65ad6c87d612846f69','06dc4f582af00baeae94016d2ceb46a2',2,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7771bd42f1cca51cab6963','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7775b2baab5600190f2c0d','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe777a65d3543509ac0c3c97','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe777fe6734b866475bc69c1','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe77849ac21fa9fe39a0eb52','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7789bb5e696bafe74699f8','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
INSERT INTO "members" VALUES('06dc4f5bbe7796aa4affae910a5dcba2','06dc4f582af0058ec5d54197b19f2bed',1,0,1);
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
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-0',X'2A88370D071536BFD69D88844C97A4AC','06dc4f5bbe7775b2baab5600190f2c0d',1,2,'2031-03-12 12:01:00.000119');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-1',X'779EB85CE45904E95C4193F551B3F9EC','06dc4f5bbe777a65d3543509ac0c3c97',1,2,'2031-03-12 12:01:00.000124');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-2',X'10AA7683810071B7092110080C7173E2','06dc4f5bbe777fe6734b866475bc69c1',1,2,'2031-03-12 12:01:00.000129');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-3',X'870417848A124A2563C268DC30ECAE2F','06dc4f5bbe77849ac21fa9fe39a0eb52',1,2,'2031-03-12 12:01:00.000134');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-4',X'B29A53B8AC942384BD8A625C5532505B','06dc4f5bbe7789bb5e696bafe74699f8',1,1,'2031-03-12 12:01:00.000139');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-5',X'E3801475B05FD35F83C5A2CCCFB95469','06dc4f582af024c263aa5754884a18ae',17,17,'2031-03-12 12:01:00.000143');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','key-6',X'C36E5D92C5A9DCE8FB44FE0F69240FCD','06dc4f5bbe7771bd42f1cca51cab6963',3,3,'2031-03-12 12:01:00.000147');
INSERT INTO "receipts" VALUES('06dc4f582af0058ec5d54197b19f2bed','stored-key',X'C0D233266D93064FCF779EC15BF0536E','06dc4f5bbe7796aa4affae910a5dcba2',3,3,'2031-03-12 12:01:00.000156');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('f5786e2d17d2a470f3cdc4018c848a1f9adce0415c4ebc212d42b295d39c09d0','06dc4f582af006298353acce940c0f77',NULL,'2031-06-10 12:00:00.000007',NULL);
INSERT INTO "refresh_tokens" VALUES('47922b44e91930a8a493e6a7f02239869db466322614cd1c67ea7fb7ad559b1f','06dc4f582af00c51a0de14ef31042274',NULL,'2031-06-10 12:00:00.000013',NULL);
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
INSERT INTO "stats" VALUES('06dc4f582af0058ec5d54197b19f2bed','three_dice',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af0058ec5d54197b19f2bed','race',1,1,1,1);
INSERT INTO "stats" VALUES('06dc4f582af00baeae94016d2ceb46a2','race',1,0,0,0);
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
INSERT INTO "users" VALUES('06dc4f582af0058ec5d54197b19f2bed','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$+h8DQKhVyrm3VsoZ45zTOg$p4ZmK/jOi8doSyCqGZgXzlYgMwx6BxaK1ivo2hx1dgY','gold','2031-03-12 12:00:00.000005',0);
INSERT INTO "users" VALUES('06dc4f582af00baeae94016d2ceb46a2','guest-2f5e512787756c6b','guest-2f5e512787756c6b','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000011',0);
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

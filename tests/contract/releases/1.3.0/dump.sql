BEGIN TRANSACTION;
CREATE TABLE admin_log (
	id VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	admin_id VARCHAR, 
	action VARCHAR NOT NULL, 
	user_id VARCHAR, 
	subject_id VARCHAR, 
	seq INTEGER, 
	reason VARCHAR, 
	CONSTRAINT pk_admin_log PRIMARY KEY (id), 
	CONSTRAINT fk_admin_log_admin_id FOREIGN KEY(admin_id) REFERENCES users (id), 
	CONSTRAINT fk_admin_log_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7c7e4dc3d309e1b1b3e3ed','2031-03-12 12:01:00.001406',NULL,'promote','06dc4f582af01045a3085446f857aae8',NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7c84272b601caed319112d','2031-03-12 12:01:00.001412','06dc4f582af01045a3085446f857aae8','mute','06dc4f5bbe7ba239640e901f6ffd9bbe',NULL,NULL,'Spam');
INSERT INTO "admin_log" VALUES('06dc4f5bbe7c89484568eef50112535b','2031-03-12 12:01:00.001417','06dc4f582af01045a3085446f857aae8','open_season',NULL,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL,NULL);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7ca9cd4cec988b23d72ee9','2031-03-12 12:01:00.001449','06dc4f582af01045a3085446f857aae8','void_game',NULL,'06dc4f5bbe7c8e6d70905151696e2619',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE awards (
	user_id VARCHAR NOT NULL, 
	achievement VARCHAR NOT NULL, 
	earned_at DATETIME NOT NULL, private BOOLEAN DEFAULT 0 NOT NULL, published_at DATETIME, 
	CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement), 
	CONSTRAINT fk_awards_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "awards" VALUES('06dc4f582af01045a3085446f857aae8','first_game','2031-03-12 12:00:00.000048',0,NULL);
INSERT INTO "awards" VALUES('06dc4f582af01045a3085446f857aae8','high_score','2031-03-12 12:00:00.000048',0,NULL);
INSERT INTO "awards" VALUES('06dc4f582af01045a3085446f857aae8','perfect_roll','2031-03-12 12:00:00.000048',0,NULL);
INSERT INTO "awards" VALUES('06dc4f582af01045a3085446f857aae8','first_win','2031-03-12 12:01:00.000119',0,NULL);
INSERT INTO "awards" VALUES('06dc4f582af0168668c3a0b87856183c','first_game','2031-03-12 12:01:00.000119',0,NULL);
INSERT INTO "awards" VALUES('06dc4f582af0168668c3a0b87856183c','first_win','2031-03-12 12:01:00.001372',1,NULL);
INSERT INTO "awards" VALUES('06dc4f582af01045a3085446f857aae8','staircase','2031-03-12 12:01:00.001474',0,NULL);
INSERT INTO "awards" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','first_game','2031-03-12 12:01:00.001528',1,NULL);
INSERT INTO "awards" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','first_win','2031-03-12 12:01:00.001528',1,NULL);
INSERT INTO "awards" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','first_game','2031-03-12 12:01:00.001528',1,NULL);
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (user_id, blocked_id), 
	CONSTRAINT fk_blocks_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "blocks" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7ba239640e901f6ffd9bbe','2031-03-12 12:01:00.001400');
CREATE TABLE board_bands (
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	shift INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_bands PRIMARY KEY (board, period, shift, band)
)
 WITHOUT ROWID

;
CREATE TABLE board_counts (
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_board_counts PRIMARY KEY (board, period, value)
)
 WITHOUT ROWID

;
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b9420fa085d871840ca4e/race_league','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','all',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('liars_dice','all',0,1);
INSERT INTO "board_counts" VALUES('liars_dice','all',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','all',0,1);
INSERT INTO "board_counts" VALUES('liars_dice_league','all',1,1);
INSERT INTO "board_counts" VALUES('pig','06dc4f5bbe7c88a2ddc217d9bfe679e0',0,0);
INSERT INTO "board_counts" VALUES('pig','06dc4f5bbe7c88a2ddc217d9bfe679e0',1,0);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig','all',0,1);
INSERT INTO "board_counts" VALUES('pig','all',1,1);
INSERT INTO "board_counts" VALUES('pig_league','06dc4f5bbe7c88a2ddc217d9bfe679e0',0,0);
INSERT INTO "board_counts" VALUES('pig_league','06dc4f5bbe7c88a2ddc217d9bfe679e0',1,0);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig_league','all',0,1);
INSERT INTO "board_counts" VALUES('pig_league','all',1,1);
INSERT INTO "board_counts" VALUES('race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('race','all',0,1);
INSERT INTO "board_counts" VALUES('race','all',1,1);
INSERT INTO "board_counts" VALUES('race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('race_league','all',0,1);
INSERT INTO "board_counts" VALUES('race_league','all',1,1);
INSERT INTO "board_counts" VALUES('three_dice','06dc4f5bbe7c88a2ddc217d9bfe679e0',6,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-03-12',120,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-W11',120,1);
INSERT INTO "board_counts" VALUES('three_dice','all',120,1);
INSERT INTO "board_counts" VALUES('three_dice_league','06dc4f5bbe7c88a2ddc217d9bfe679e0',6,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-03-12',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-03-12',126,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-W11',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-W11',126,1);
INSERT INTO "board_counts" VALUES('three_dice_league','all',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','all',126,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',42,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',42,1);
INSERT INTO "board_counts" VALUES('yacht','all',36,1);
INSERT INTO "board_counts" VALUES('yacht','all',42,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',42,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',42,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',42,1);
CREATE TABLE board_entries (
	user_id VARCHAR NOT NULL, 
	board VARCHAR NOT NULL, 
	period VARCHAR NOT NULL, 
	value INTEGER NOT NULL, 
	achieved_at DATETIME NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_board_entries PRIMARY KEY (user_id, board, period), 
	CONSTRAINT fk_board_entries_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race','2031-03-12',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race','2031-03-12',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race','2031-W11',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race','2031-W11',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race','all',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race','all',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-03-12',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-03-12',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-W11',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race_league','2031-W11',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e/race_league','all',1,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e/race_league','all',0,'2031-03-12 12:01:00.001372',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-03-12',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-03-12',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-W11',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','2031-W11',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','all',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race','all',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-03-12',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-03-12',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-W11',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','2031-W11',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','all',1,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043/race_league','all',0,'2031-03-12 12:01:00.001528',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice','2031-03-12',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice','2031-03-12',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice','2031-W11',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice','2031-W11',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice','all',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice','all',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice_league','2031-03-12',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice_league','2031-03-12',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice_league','2031-W11',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice_league','2031-W11',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice_league','all',1,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice_league','all',0,'2031-03-12 12:01:00.001167',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig','2031-03-12',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig','2031-03-12',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig','2031-W11',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig','2031-W11',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig','all',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig','all',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig_league','2031-03-12',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig_league','2031-03-12',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig_league','2031-W11',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig_league','2031-W11',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','pig_league','all',1,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','pig_league','all',0,'2031-03-12 12:01:00.000722',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race','2031-03-12',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race','2031-03-12',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race','2031-W11',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race','2031-W11',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race','all',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race','all',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race_league','2031-03-12',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race_league','2031-03-12',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race_league','2031-W11',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race_league','2031-W11',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','race_league','all',1,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','race_league','all',0,'2031-03-12 12:01:00.000119',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice','06dc4f5bbe7c88a2ddc217d9bfe679e0',6,'2031-03-12 12:01:00.001474',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000048',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice','2031-W11',120,'2031-03-12 12:00:00.000048',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice','all',120,'2031-03-12 12:00:00.000048',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice_league','06dc4f5bbe7c88a2ddc217d9bfe679e0',6,'2031-03-12 12:01:00.001474',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice_league','2031-03-12',126,'2031-03-12 12:01:00.001474',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice_league','2031-W11',126,'2031-03-12 12:01:00.001474',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','three_dice_league','all',126,'2031-03-12 12:01:00.001474',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht','2031-03-12',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht','2031-03-12',36,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht','2031-W11',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht','2031-W11',36,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht','all',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht','all',36,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht_league','2031-03-12',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht_league','2031-03-12',36,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht_league','2031-W11',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht_league','2031-W11',36,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0168668c3a0b87856183c','yacht_league','all',42,'2031-03-12 12:01:00.001014',0);
INSERT INTO "board_entries" VALUES('06dc4f582af01045a3085446f857aae8','yacht_league','all',36,'2031-03-12 12:01:00.001014',0);
CREATE TABLE club_keys (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_club_keys PRIMARY KEY (id), 
	CONSTRAINT fk_club_keys_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "club_keys" VALUES('06dc4f5bbe7ba10b80d1ac6c036c3ee9','06dc4f5bbe7b9420fa085d871840ca4e','7b91bc900de21cc85e73cfaad4ea26a3f82322d656ff202c4f8563863c6a8892','2031-03-12 12:01:00.001185');
INSERT INTO "club_keys" VALUES('06dc4f5bbe7ccc5bd6dc87ecf6fdce85','06dc4f5bbe7cc7f6cb7962a6f7bd0043','04a12885bc53c0d6392331cbea843517f562c7d23fab15fa583c3e6c28e1083e','2031-03-12 12:01:00.001484');
CREATE TABLE club_members (
	user_id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_club_members PRIMARY KEY (user_id, club_id), 
	CONSTRAINT fk_club_members_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_club_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "club_members" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e','member','2031-03-12 12:01:00.001173');
INSERT INTO "club_members" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b9420fa085d871840ca4e','member','2031-03-12 12:01:00.001180');
INSERT INTO "club_members" VALUES('06dc4f5bbe7ba239640e901f6ffd9bbe','06dc4f5bbe7b9420fa085d871840ca4e','member','2031-03-12 12:01:00.001188');
INSERT INTO "club_members" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7cc7f6cb7962a6f7bd0043','member','2031-03-12 12:01:00.001480');
INSERT INTO "club_members" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cc7f6cb7962a6f7bd0043','member','2031-03-12 12:01:00.001487');
INSERT INTO "club_members" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cc7f6cb7962a6f7bd0043','member','2031-03-12 12:01:00.001491');
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	join_code VARCHAR NOT NULL, 
	members INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed BOOLEAN NOT NULL, private_results BOOLEAN DEFAULT 1 NOT NULL, chat BOOLEAN DEFAULT 1 NOT NULL, members_open_games BOOLEAN DEFAULT 1 NOT NULL, privacy_told_to VARCHAR, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT fk_clubs_owner_id FOREIGN KEY(owner_id) REFERENCES users (id)
);
INSERT INTO "clubs" VALUES('06dc4f5bbe7b9420fa085d871840ca4e','Thursday dice','06dc4f582af01045a3085446f857aae8','V7XKDBT5',3,'2031-03-12 12:01:00.001172',0,1,1,1,NULL);
INSERT INTO "clubs" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043','Thursday dice','06dc4f582af01045a3085446f857aae8','PTFWM7R3',3,'2031-03-12 12:01:00.001479',0,1,1,1,NULL);
CREATE TABLE entrants (
	tournament_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	joined_at DATETIME NOT NULL, 
	forfeited_at DATETIME, removed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT fk_entrants_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "entrants" VALUES('06dc4f5bbe7c62d5b46b096ab3586bfa','06dc4f582af01045a3085446f857aae8','2031-03-12 12:01:00.001382',NULL,0);
INSERT INTO "entrants" VALUES('06dc4f5bbe7c62d5b46b096ab3586bfa','06dc4f582af0168668c3a0b87856183c','2031-03-12 12:01:00.001387',NULL,0);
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
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',1,'created','2031-03-12 12:00:00.000033','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',2,'started','2031-03-12 12:00:00.000033','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',3,'rolled','2031-03-12 12:00:00.000038','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',4,'rolled','2031-03-12 12:00:00.000043','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',5,'rolled','2031-03-12 12:00:00.000049','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',6,'achievement','2031-03-12 12:00:00.000049','{"user_id":"06dc4f582af01045a3085446f857aae8","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',7,'achievement','2031-03-12 12:00:00.000049','{"user_id":"06dc4f582af01045a3085446f857aae8","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',8,'achievement','2031-03-12 12:00:00.000049','{"user_id":"06dc4f582af01045a3085446f857aae8","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af01d5dbcd2c7566ac132ef',9,'game_over','2031-03-12 12:00:00.000049','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',1,'created','2031-03-12 12:00:00.000059','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',2,'joined','2031-03-12 12:00:00.000068','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',3,'started','2031-03-12 12:00:00.000068','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',4,'chat','2031-03-12 12:00:00.000075','{"user_id":"06dc4f582af0168668c3a0b87856183c","text":"Good luck!"}','06dc4f582af0168668c3a0b87856183c');
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',5,'rolled','2031-03-12 12:01:00.000084','{"seat":1,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',6,'extra_roll','2031-03-12 12:01:00.000084','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',7,'rolled','2031-03-12 12:01:00.000093','{"seat":1,"die":null,"faces":[2],"score":8,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',8,'rolled','2031-03-12 12:01:00.000098','{"seat":2,"die":null,"faces":[1],"score":1,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',9,'rolled','2031-03-12 12:01:00.000103','{"seat":1,"die":null,"faces":[5],"score":13,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',10,'completed','2031-03-12 12:01:00.000103','{"seat":1,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',11,'rolled','2031-03-12 12:01:00.000108','{"seat":2,"die":null,"faces":[1],"score":2,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',12,'penalty','2031-03-12 12:01:00.000108','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',13,'turn_skipped','2031-03-12 12:01:00.000108','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',14,'rolled','2031-03-12 12:01:00.000114','{"seat":2,"die":null,"faces":[5],"score":7,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',15,'rolled','2031-03-12 12:01:00.000120','{"seat":2,"die":null,"faces":[6],"score":13,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',16,'completed','2031-03-12 12:01:00.000120','{"seat":2,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',17,'achievement','2031-03-12 12:01:00.000120','{"user_id":"06dc4f582af01045a3085446f857aae8","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',18,'achievement','2031-03-12 12:01:00.000120','{"user_id":"06dc4f582af0168668c3a0b87856183c","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',19,'game_over','2031-03-12 12:01:00.000120','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',20,'rematch','2031-03-12 12:01:00.000127','{"game_id":"06dc4f5bbe777d9cc7af60affbd03949"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af03ae46e816f9cf6c114b6',21,'chat','2031-03-12 12:01:00.001593','{"user_id":"06dc4f582af01045a3085446f857aae8","text":"Again? 🎲"}','06dc4f582af01045a3085446f857aae8');
INSERT INTO "events" VALUES('06dc4f5bbe777d9cc7af60affbd03949',1,'created','2031-03-12 12:01:00.000126','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe778347473a06d386e633a6',1,'created','2031-03-12 12:01:00.000134','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe778347473a06d386e633a6',2,'started','2031-03-12 12:01:00.000134','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe778347473a06d386e633a6',3,'rolled','2031-03-12 12:01:00.000140','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe778347473a06d386e633a6',4,'rolled','2031-03-12 12:01:00.000145','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',1,'created','2031-03-12 12:01:00.000151','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',2,'joined','2031-03-12 12:01:00.000160','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',3,'started','2031-03-12 12:01:00.000160','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',4,'rolled','2031-03-12 12:01:00.000168','{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',5,'rolled','2031-03-12 12:01:00.000173','{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',6,'rolled','2031-03-12 12:01:00.000178','{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77963a303a3fd386952b8f',7,'penalty','2031-03-12 12:01:00.000178','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',1,'created','2031-03-12 12:01:00.000184','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',2,'joined','2031-03-12 12:01:00.000193','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',3,'started','2031-03-12 12:01:00.000193','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',4,'pig.rolled','2031-03-12 12:01:00.000228','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',5,'pig.banked','2031-03-12 12:01:00.000233','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',6,'pig.rolled','2031-03-12 12:01:00.000238','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',7,'pig.banked','2031-03-12 12:01:00.000243','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',8,'pig.rolled','2031-03-12 12:01:00.000249','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',9,'pig.banked','2031-03-12 12:01:00.000254','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',10,'pig.rolled','2031-03-12 12:01:00.000259','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',11,'pig.rolled','2031-03-12 12:01:00.000265','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":8,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',12,'pig.banked','2031-03-12 12:01:00.000270','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":9,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',13,'pig.rolled','2031-03-12 12:01:00.000275','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":10,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',14,'pig.banked','2031-03-12 12:01:00.000280','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":11,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',15,'pig.rolled','2031-03-12 12:01:00.000285','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":12,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',16,'pig.banked','2031-03-12 12:01:00.000290','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":13,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',17,'pig.rolled','2031-03-12 12:01:00.000295','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":14,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',18,'pig.banked','2031-03-12 12:01:00.000300','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":15,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',19,'pig.rolled','2031-03-12 12:01:00.000305','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":16,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',20,'pig.banked','2031-03-12 12:01:00.000310','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":17,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',21,'pig.rolled','2031-03-12 12:01:00.000315','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":18,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',22,'pig.banked','2031-03-12 12:01:00.000320','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":19,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',23,'pig.rolled','2031-03-12 12:01:00.000325','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":20,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',24,'pig.rolled','2031-03-12 12:01:00.000330','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":21,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',25,'pig.banked','2031-03-12 12:01:00.000335','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":22,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',26,'pig.rolled','2031-03-12 12:01:00.000340','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":23,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',27,'pig.banked','2031-03-12 12:01:00.000345','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":24,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',28,'pig.rolled','2031-03-12 12:01:00.000351','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":25,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',29,'pig.banked','2031-03-12 12:01:00.000356','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":26,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',30,'pig.rolled','2031-03-12 12:01:00.000361','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":27,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',31,'pig.banked','2031-03-12 12:01:00.000366','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":28,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',32,'pig.rolled','2031-03-12 12:01:00.000371','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":29,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',33,'pig.banked','2031-03-12 12:01:00.000376','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":30,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',34,'pig.rolled','2031-03-12 12:01:00.000381','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":31,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',35,'pig.banked','2031-03-12 12:01:00.000386','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":32,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',36,'pig.rolled','2031-03-12 12:01:00.000391','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":33,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',37,'pig.banked','2031-03-12 12:01:00.000396','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":34,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',38,'pig.rolled','2031-03-12 12:01:00.000401','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":35,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',39,'pig.banked','2031-03-12 12:01:00.000406','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":36,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',40,'pig.rolled','2031-03-12 12:01:00.000411','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',41,'pig.banked','2031-03-12 12:01:00.000416','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":38,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',42,'pig.rolled','2031-03-12 12:01:00.000421','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":39,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',43,'pig.banked','2031-03-12 12:01:00.000426','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":40,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',44,'pig.rolled','2031-03-12 12:01:00.000431','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":41,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',45,'pig.banked','2031-03-12 12:01:00.000436','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":42,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',46,'pig.rolled','2031-03-12 12:01:00.000442','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":43,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',47,'pig.rolled','2031-03-12 12:01:00.000448','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":44,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',48,'pig.banked','2031-03-12 12:01:00.000454','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":45,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',49,'pig.rolled','2031-03-12 12:01:00.000459','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":46,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',50,'pig.banked','2031-03-12 12:01:00.000464','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":47,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',51,'pig.rolled','2031-03-12 12:01:00.000469','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":48,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',52,'pig.banked','2031-03-12 12:01:00.000474','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":49,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',53,'pig.rolled','2031-03-12 12:01:00.000479','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":50,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',54,'pig.banked','2031-03-12 12:01:00.000484','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":51,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',55,'pig.rolled','2031-03-12 12:01:00.000489','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":52,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',56,'pig.banked','2031-03-12 12:01:00.000494','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":53,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',57,'pig.rolled','2031-03-12 12:01:00.000499','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":54,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',58,'pig.rolled','2031-03-12 12:01:00.000504','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":55,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',59,'pig.banked','2031-03-12 12:01:00.000510','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":56,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',60,'pig.rolled','2031-03-12 12:01:00.000515','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":57,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',61,'pig.banked','2031-03-12 12:01:00.000520','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":58,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',62,'pig.rolled','2031-03-12 12:01:00.000525','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":59,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',63,'pig.banked','2031-03-12 12:01:00.000530','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":60,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',64,'pig.rolled','2031-03-12 12:01:00.000535','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":61,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',65,'pig.banked','2031-03-12 12:01:00.000540','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":62,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',66,'pig.rolled','2031-03-12 12:01:00.000546','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":63,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',67,'pig.banked','2031-03-12 12:01:00.000551','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":64,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',68,'pig.rolled','2031-03-12 12:01:00.000556','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":65,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',69,'pig.rolled','2031-03-12 12:01:00.000561','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":66,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',70,'pig.banked','2031-03-12 12:01:00.000566','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":67,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',71,'pig.rolled','2031-03-12 12:01:00.000571','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":68,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',72,'pig.banked','2031-03-12 12:01:00.000576','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":69,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',73,'pig.rolled','2031-03-12 12:01:00.000581','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":70,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',74,'pig.banked','2031-03-12 12:01:00.000586','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":71,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',75,'pig.rolled','2031-03-12 12:01:00.000591','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":72,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',76,'pig.banked','2031-03-12 12:01:00.000596','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":73,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',77,'pig.rolled','2031-03-12 12:01:00.000601','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":74,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',78,'pig.banked','2031-03-12 12:01:00.000606','{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":75,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',79,'pig.rolled','2031-03-12 12:01:00.000611','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":76,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',80,'pig.banked','2031-03-12 12:01:00.000616','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":77,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',81,'pig.rolled','2031-03-12 12:01:00.000621','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":78,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',82,'pig.banked','2031-03-12 12:01:00.000626','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":79,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',83,'pig.rolled','2031-03-12 12:01:00.000631','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":80,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',84,'pig.banked','2031-03-12 12:01:00.000636','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":81,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',85,'pig.rolled','2031-03-12 12:01:00.000641','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":82,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',86,'pig.banked','2031-03-12 12:01:00.000646','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":83,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',87,'pig.rolled','2031-03-12 12:01:00.000652','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":84,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',88,'pig.banked','2031-03-12 12:01:00.000657','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":85,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',89,'pig.rolled','2031-03-12 12:01:00.000662','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":86,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',90,'pig.banked','2031-03-12 12:01:00.000667','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":87,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',91,'pig.rolled','2031-03-12 12:01:00.000672','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":88,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',92,'pig.banked','2031-03-12 12:01:00.000677','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":89,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',93,'pig.rolled','2031-03-12 12:01:00.000682','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":90,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',94,'pig.banked','2031-03-12 12:01:00.000687','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":91,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',95,'pig.rolled','2031-03-12 12:01:00.000692','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":92,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',96,'pig.banked','2031-03-12 12:01:00.000697','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":93,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',97,'pig.rolled','2031-03-12 12:01:00.000702','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":94,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',98,'pig.banked','2031-03-12 12:01:00.000707','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":95,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',99,'pig.rolled','2031-03-12 12:01:00.000712','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":96,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',100,'pig.banked','2031-03-12 12:01:00.000717','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":97,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',101,'pig.rolled','2031-03-12 12:01:00.000723','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":98,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',102,'pig.banked','2031-03-12 12:01:00.000723','{"seat":2,"points":6}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7',103,'game_over','2031-03-12 12:01:00.000723','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77c96764ee7559be79e481',1,'created','2031-03-12 12:01:00.000202','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77c96764ee7559be79e481',2,'joined','2031-03-12 12:01:00.000211','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77c96764ee7559be79e481',3,'started','2031-03-12 12:01:00.000211','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77c96764ee7559be79e481',4,'pig.rolled','2031-03-12 12:01:00.000223','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',1,'created','2031-03-12 12:01:00.000729','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',2,'joined','2031-03-12 12:01:00.000738','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',3,'started','2031-03-12 12:01:00.000738','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',4,'yacht.rolled','2031-03-12 12:01:00.000772','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,5,6,1,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,5,6,1,3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',5,'yacht.scored','2031-03-12 12:01:00.000777','{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',6,'yacht.rolled','2031-03-12 12:01:00.000782','{"seat":1,"dice":[1,2,3,4,5],"showing":[3,5,6,6,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,5,6,6,4],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',7,'yacht.scored','2031-03-12 12:01:00.000788','{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',8,'yacht.rolled','2031-03-12 12:01:00.000793','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,1,6,4,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,6,4,3],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',9,'yacht.scored','2031-03-12 12:01:00.000799','{"seat":2,"category":"choice","points":20,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',10,'yacht.rolled','2031-03-12 12:01:00.000804','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,2,6,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,2,6,2,6],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',11,'yacht.scored','2031-03-12 12:01:00.000809','{"seat":1,"category":"choice","points":22,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',12,'yacht.rolled','2031-03-12 12:01:00.000814','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,1,1,2,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,1,1,2,1],"move":9,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',13,'yacht.scored','2031-03-12 12:01:00.000819','{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',14,'yacht.rolled','2031-03-12 12:01:00.000824','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,3,1,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,3,1,4,2],"move":11,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',15,'yacht.scored','2031-03-12 12:01:00.000829','{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',16,'yacht.rolled','2031-03-12 12:01:00.000834','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,1,6,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,1,6,6,6],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',17,'yacht.scored','2031-03-12 12:01:00.000840','{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',18,'yacht.rolled','2031-03-12 12:01:00.000845','{"seat":1,"dice":[1,2,3,4,5],"showing":[3,5,2,6,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,5,2,6,2],"move":15,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',19,'yacht.scored','2031-03-12 12:01:00.000850','{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',20,'yacht.rolled','2031-03-12 12:01:00.000855','{"seat":2,"dice":[1,2,3,4,5],"showing":[5,5,5,3,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,5,5,3,6],"move":17,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',21,'yacht.scored','2031-03-12 12:01:00.000860','{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',22,'yacht.rolled','2031-03-12 12:01:00.000865','{"seat":1,"dice":[1,2,3,4,5],"showing":[4,5,3,2,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,3,2,2],"move":19,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',23,'yacht.scored','2031-03-12 12:01:00.000870','{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',24,'yacht.rolled','2031-03-12 12:01:00.000875','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,6,4,5,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,6,4,5,2],"move":21,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',25,'yacht.scored','2031-03-12 12:01:00.000880','{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',26,'yacht.rolled','2031-03-12 12:01:00.000885','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,1,6,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,1,6,1,4],"move":23,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',27,'yacht.scored','2031-03-12 12:01:00.000890','{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',28,'yacht.rolled','2031-03-12 12:01:00.000895','{"seat":2,"dice":[1,2,3,4,5],"showing":[5,3,6,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,3,6,4,5],"move":25,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',29,'yacht.scored','2031-03-12 12:01:00.000900','{"seat":2,"category":"sixes","points":6,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',30,'yacht.rolled','2031-03-12 12:01:00.000907','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,1,2,5,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,1,2,5,3],"move":27,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',31,'yacht.scored','2031-03-12 12:01:00.000912','{"seat":1,"category":"sixes","points":0,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',32,'yacht.rolled','2031-03-12 12:01:00.000917','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,4,2,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,4,2,6,3],"move":29,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',33,'yacht.scored','2031-03-12 12:01:00.000922','{"seat":2,"category":"fives","points":0,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',34,'yacht.rolled','2031-03-12 12:01:00.000927','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,3,3,2,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,3,3,2,5],"move":31,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',35,'yacht.scored','2031-03-12 12:01:00.000932','{"seat":1,"category":"fives","points":5,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',36,'yacht.rolled','2031-03-12 12:01:00.000937','{"seat":2,"dice":[1,2,3,4,5],"showing":[3,4,6,4,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,4,6,4,4],"move":33,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',37,'yacht.scored','2031-03-12 12:01:00.000942','{"seat":2,"category":"fours","points":12,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',38,'yacht.rolled','2031-03-12 12:01:00.000947','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,5,4,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,4,5,5],"move":35,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',39,'yacht.scored','2031-03-12 12:01:00.000952','{"seat":1,"category":"fours","points":4,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',40,'yacht.rolled','2031-03-12 12:01:00.000958','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,1,1,5,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,1,1,5,6],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',41,'yacht.scored','2031-03-12 12:01:00.000963','{"seat":2,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',42,'yacht.rolled','2031-03-12 12:01:00.000968','{"seat":1,"dice":[1,2,3,4,5],"showing":[3,6,6,6,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,6,6,6,2],"move":39,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',43,'yacht.scored','2031-03-12 12:01:00.000973','{"seat":1,"category":"threes","points":3,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',44,'yacht.rolled','2031-03-12 12:01:00.000978','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,6,4,4,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,6,4,4,2],"move":41,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',45,'yacht.scored','2031-03-12 12:01:00.000983','{"seat":2,"category":"twos","points":4,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',46,'yacht.rolled','2031-03-12 12:01:00.000988','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,4,3,2,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,4,3,2,1],"move":43,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',47,'yacht.scored','2031-03-12 12:01:00.000993','{"seat":1,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',48,'yacht.rolled','2031-03-12 12:01:00.000998','{"seat":2,"dice":[1,2,3,4,5],"showing":[3,2,5,5,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,2,5,5,2],"move":45,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',49,'yacht.scored','2031-03-12 12:01:00.001003','{"seat":2,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',50,'yacht.rolled','2031-03-12 12:01:00.001008','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,2,3,6,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,3,6,2],"move":47,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',51,'yacht.scored','2031-03-12 12:01:00.001015','{"seat":1,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a',52,'game_over','2031-03-12 12:01:00.001015','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e',1,'created','2031-03-12 12:01:00.000747','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e',2,'joined','2031-03-12 12:01:00.000756','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e',3,'started','2031-03-12 12:01:00.000756','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e',4,'yacht.rolled','2031-03-12 12:01:00.000767','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,6,2,5,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,6,2,5,5],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',1,'created','2031-03-12 12:01:00.001021','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',2,'joined','2031-03-12 12:01:00.001030','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',3,'started','2031-03-12 12:01:00.001030','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',4,'liars_dice.rolled','2031-03-12 12:01:00.001068','{"seat":1,"cups":[[4,3,5,5,3],[1,2,6,2,5]],"arguments":{},"sides":6,"faces":[4,3,5,5,3,1,2,6,2,5],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',5,'liars_dice.raised','2031-03-12 12:01:00.001074','{"seat":1,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',6,'liars_dice.challenged','2031-03-12 12:01:00.001082','{"seat":2,"shown":{"bid":{"seat":1,"quantity":10,"face":6},"cups":[[4,3,5,5,3],[1,2,6,2,5]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',7,'liars_dice.lost_die','2031-03-12 12:01:00.001082','{"seat":1,"left":4}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',8,'liars_dice.rolled','2031-03-12 12:01:00.001090','{"seat":1,"cups":[[6,6,1,6],[2,5,4,2,5]],"arguments":{},"sides":6,"faces":[6,6,1,6,2,5,4,2,5],"move":4,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',9,'liars_dice.raised','2031-03-12 12:01:00.001095','{"seat":1,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',10,'liars_dice.challenged','2031-03-12 12:01:00.001103','{"seat":2,"shown":{"bid":{"seat":1,"quantity":9,"face":6},"cups":[[6,6,1,6],[2,5,4,2,5]],"found":4,"loser":1},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',11,'liars_dice.lost_die','2031-03-12 12:01:00.001103','{"seat":1,"left":3}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',12,'liars_dice.rolled','2031-03-12 12:01:00.001111','{"seat":1,"cups":[[3,3,4],[1,6,3,6,4]],"arguments":{},"sides":6,"faces":[3,3,4,1,6,3,6,4],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',13,'liars_dice.raised','2031-03-12 12:01:00.001116','{"seat":1,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',14,'liars_dice.challenged','2031-03-12 12:01:00.001124','{"seat":2,"shown":{"bid":{"seat":1,"quantity":8,"face":6},"cups":[[3,3,4],[1,6,3,6,4]],"found":3,"loser":1},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',15,'liars_dice.lost_die','2031-03-12 12:01:00.001124','{"seat":1,"left":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',16,'liars_dice.rolled','2031-03-12 12:01:00.001133','{"seat":1,"cups":[[5,3],[3,3,5,2,1]],"arguments":{},"sides":6,"faces":[5,3,3,3,5,2,1],"move":10,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',17,'liars_dice.raised','2031-03-12 12:01:00.001138','{"seat":1,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',18,'liars_dice.challenged','2031-03-12 12:01:00.001146','{"seat":2,"shown":{"bid":{"seat":1,"quantity":7,"face":6},"cups":[[5,3],[3,3,5,2,1]],"found":1,"loser":1},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',19,'liars_dice.lost_die','2031-03-12 12:01:00.001146','{"seat":1,"left":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',20,'liars_dice.rolled','2031-03-12 12:01:00.001154','{"seat":1,"cups":[[3],[2,1,2,6,6]],"arguments":{},"sides":6,"faces":[3,2,1,2,6,6],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',21,'liars_dice.raised','2031-03-12 12:01:00.001159','{"seat":1,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',22,'liars_dice.challenged','2031-03-12 12:01:00.001168','{"seat":2,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[3],[2,1,2,6,6]],"found":3,"loser":1},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',23,'liars_dice.lost_die','2031-03-12 12:01:00.001168','{"seat":1,"left":0}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675',24,'game_over','2031-03-12 12:01:00.001168','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c',1,'created','2031-03-12 12:01:00.001039','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c',2,'joined','2031-03-12 12:01:00.001049','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c',3,'started','2031-03-12 12:01:00.001049','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c',4,'liars_dice.rolled','2031-03-12 12:01:00.001060','{"seat":1,"cups":[[3,5,2,2,3],[6,4,1,4,3]],"arguments":{},"sides":6,"faces":[3,5,2,2,3,6,4,1,4,3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',1,'created','2031-03-12 12:01:00.001195','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',2,'joined','2031-03-12 12:01:00.001204','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',3,'started','2031-03-12 12:01:00.001204','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',4,'rolled','2031-03-12 12:01:00.001212','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',5,'rolled','2031-03-12 12:01:00.001217','{"seat":1,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',6,'rolled','2031-03-12 12:01:00.001224','{"seat":2,"die":null,"faces":[2],"score":3,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',7,'rolled','2031-03-12 12:01:00.001229','{"seat":1,"die":null,"faces":[6],"score":8,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',8,'extra_roll','2031-03-12 12:01:00.001229','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',9,'rolled','2031-03-12 12:01:00.001234','{"seat":1,"die":null,"faces":[2],"score":10,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',10,'rolled','2031-03-12 12:01:00.001239','{"seat":2,"die":null,"faces":[5],"score":8,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',11,'rolled','2031-03-12 12:01:00.001244','{"seat":1,"die":null,"faces":[3],"score":13,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',12,'rolled','2031-03-12 12:01:00.001249','{"seat":2,"die":null,"faces":[4],"score":12,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',13,'rolled','2031-03-12 12:01:00.001254','{"seat":1,"die":null,"faces":[4],"score":17,"move":9,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',14,'rolled','2031-03-12 12:01:00.001259','{"seat":2,"die":null,"faces":[3],"score":15,"move":10,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',15,'rolled','2031-03-12 12:01:00.001264','{"seat":1,"die":null,"faces":[5],"score":22,"move":11,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',16,'rolled','2031-03-12 12:01:00.001269','{"seat":2,"die":null,"faces":[4],"score":19,"move":12,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',17,'rolled','2031-03-12 12:01:00.001274','{"seat":1,"die":null,"faces":[1],"score":23,"move":13,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',18,'rolled','2031-03-12 12:01:00.001279','{"seat":2,"die":null,"faces":[5],"score":24,"move":14,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',19,'rolled','2031-03-12 12:01:00.001285','{"seat":1,"die":null,"faces":[3],"score":26,"move":15,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',20,'rolled','2031-03-12 12:01:00.001290','{"seat":2,"die":null,"faces":[5],"score":29,"move":16,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',21,'rolled','2031-03-12 12:01:00.001295','{"seat":1,"die":null,"faces":[2],"score":28,"move":17,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',22,'rolled','2031-03-12 12:01:00.001300','{"seat":2,"die":null,"faces":[6],"score":35,"move":18,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',23,'extra_roll','2031-03-12 12:01:00.001300','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',24,'rolled','2031-03-12 12:01:00.001306','{"seat":2,"die":null,"faces":[2],"score":37,"move":19,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',25,'rolled','2031-03-12 12:01:00.001311','{"seat":1,"die":null,"faces":[1],"score":29,"move":20,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',26,'rolled','2031-03-12 12:01:00.001316','{"seat":2,"die":null,"faces":[3],"score":40,"move":21,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',27,'rolled','2031-03-12 12:01:00.001321','{"seat":1,"die":null,"faces":[2],"score":31,"move":22,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',28,'rolled','2031-03-12 12:01:00.001326','{"seat":2,"die":null,"faces":[3],"score":43,"move":23,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',29,'rolled','2031-03-12 12:01:00.001331','{"seat":1,"die":null,"faces":[5],"score":36,"move":24,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',30,'rolled','2031-03-12 12:01:00.001337','{"seat":2,"die":null,"faces":[3],"score":46,"move":25,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',31,'rolled','2031-03-12 12:01:00.001342','{"seat":1,"die":null,"faces":[2],"score":38,"move":26,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',32,'rolled','2031-03-12 12:01:00.001347','{"seat":2,"die":null,"faces":[3],"score":49,"move":27,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',33,'rolled','2031-03-12 12:01:00.001352','{"seat":1,"die":null,"faces":[3],"score":41,"move":28,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',34,'rolled','2031-03-12 12:01:00.001357','{"seat":2,"die":null,"faces":[3],"score":52,"move":29,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',35,'completed','2031-03-12 12:01:00.001357','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',36,'rolled','2031-03-12 12:01:00.001362','{"seat":1,"die":null,"faces":[3],"score":44,"move":30,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',37,'rolled','2031-03-12 12:01:00.001367','{"seat":1,"die":null,"faces":[4],"score":48,"move":31,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',38,'rolled','2031-03-12 12:01:00.001373','{"seat":1,"die":null,"faces":[2],"score":50,"move":32,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',39,'completed','2031-03-12 12:01:00.001373','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',40,'achievement','2031-03-12 12:01:00.001373','{"user_id":"06dc4f582af0168668c3a0b87856183c","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7baa647fe49687496a2d18',41,'game_over','2031-03-12 12:01:00.001373','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c707a382c74bdd469406f',1,'created','2031-03-12 12:01:00.001396','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c707a382c74bdd469406f',2,'started','2031-03-12 12:01:00.001396','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',1,'created','2031-03-12 12:01:00.001423','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',2,'joined','2031-03-12 12:01:00.001432','{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',3,'started','2031-03-12 12:01:00.001432','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',4,'resigned','2031-03-12 12:01:00.001441','{"seat":2,"move":1,"action":"resign","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',5,'game_over','2031-03-12 12:01:00.001441','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7c8e6d70905151696e2619',6,'voided','2031-03-12 12:01:00.001448','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',1,'created','2031-03-12 12:01:00.001458','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',2,'started','2031-03-12 12:01:00.001458','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',3,'rolled','2031-03-12 12:01:00.001464','{"seat":1,"die":1,"faces":[1],"score":null,"move":1,"action":"roll","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',4,'rolled','2031-03-12 12:01:00.001469','{"seat":1,"die":2,"faces":[2],"score":null,"move":2,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',5,'rolled','2031-03-12 12:01:00.001475','{"seat":1,"die":3,"faces":[3],"score":6,"move":3,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',6,'achievement','2031-03-12 12:01:00.001475','{"user_id":"06dc4f582af01045a3085446f857aae8","achievement":"staircase"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600',7,'game_over','2031-03-12 12:01:00.001475','{"winner_seat":1,"score":6,"outcome":"ascending","personal_best":false}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',1,'created','2031-03-12 12:01:00.001498','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',2,'started','2031-03-12 12:01:00.001498','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',3,'rolled','2031-03-12 12:01:00.001503','{"seat":1,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',4,'rolled','2031-03-12 12:01:00.001508','{"seat":2,"die":null,"faces":[4],"score":4,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',5,'rolled','2031-03-12 12:01:00.001513','{"seat":1,"die":null,"faces":[4],"score":9,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',6,'rolled','2031-03-12 12:01:00.001518','{"seat":2,"die":null,"faces":[3],"score":7,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',7,'rolled','2031-03-12 12:01:00.001523','{"seat":1,"die":null,"faces":[3],"score":12,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',8,'completed','2031-03-12 12:01:00.001523','{"seat":1,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',9,'rolled','2031-03-12 12:01:00.001529','{"seat":2,"die":null,"faces":[4],"score":11,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',10,'completed','2031-03-12 12:01:00.001529','{"seat":2,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',11,'achievement','2031-03-12 12:01:00.001529','{"user_id":"06dc4f5bbe7ccd00212364efd1ae895a","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',12,'achievement','2031-03-12 12:01:00.001529','{"user_id":"06dc4f5bbe7ccd00212364efd1ae895a","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',13,'achievement','2031-03-12 12:01:00.001529','{"user_id":"06dc4f5bbe7cd10298c36544cc70e0d0","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cd66d57b854baec1324ed',14,'game_over','2031-03-12 12:01:00.001529','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cfd783fecd4da322327a4',1,'created','2031-03-12 12:01:00.001536','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cfd783fecd4da322327a4',2,'started','2031-03-12 12:01:00.001536','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7cfd783fecd4da322327a4',3,'yacht.rolled','2031-03-12 12:01:00.001541','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,1,5,2,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,1,5,2,3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d097bd859213dd0564234',1,'created','2031-03-12 12:01:00.001549','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d097bd859213dd0564234',2,'started','2031-03-12 12:01:00.001549','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d097bd859213dd0564234',3,'rolled','2031-03-12 12:01:00.001600','{"seat":1,"die":2,"faces":[6],"score":0,"move":1,"action":"roll","client_seed":"mine","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d097bd859213dd0564234',4,'game_over','2031-03-12 12:01:00.001600','{"winner_seat":null,"score":0,"outcome":"no_order","personal_best":false}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d111a5cfb13d16a557858',1,'created','2031-03-12 12:01:00.001557','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d111a5cfb13d16a557858',2,'started','2031-03-12 12:01:00.001557','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d1a22901c25751a7bede4',1,'created','2031-03-12 12:01:00.001565','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d1a22901c25751a7bede4',2,'started','2031-03-12 12:01:00.001565','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d229d4f5253336b65f61e',1,'created','2031-03-12 12:01:00.001573','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d229d4f5253336b65f61e',2,'started','2031-03-12 12:01:00.001573','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d2a5d554d0cac11f0949b',1,'created','2031-03-12 12:01:00.001581','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d2a5d554d0cac11f0949b',2,'started','2031-03-12 12:01:00.001581','{"order":[2,1,3]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d33afc65aa55809ec828c',1,'created','2031-03-12 12:01:00.001588','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80',1,'created','2031-03-12 12:01:00.001608','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80',2,'started','2031-03-12 12:01:00.001608','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80',3,'rolled','2031-03-12 12:01:00.001613','{"seat":1,"die":null,"faces":[6],"score":6,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80',4,'extra_roll','2031-03-12 12:01:00.001613','{"seat":1}',NULL);
CREATE TABLE external_ids (
	club_id VARCHAR NOT NULL, 
	external_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	CONSTRAINT pk_external_ids PRIMARY KEY (club_id, external_id), 
	CONSTRAINT fk_external_ids_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_external_ids_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "external_ids" VALUES('06dc4f5bbe7b9420fa085d871840ca4e','chat:1','06dc4f5bbe7ba239640e901f6ffd9bbe');
INSERT INTO "external_ids" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043','ann','06dc4f5bbe7ccd00212364efd1ae895a');
INSERT INTO "external_ids" VALUES('06dc4f5bbe7cc7f6cb7962a6f7bd0043','ben','06dc4f5bbe7cd10298c36544cc70e0d0');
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
	turn_user_id VARCHAR, kind_version INTEGER DEFAULT '1' NOT NULL, club_id VARCHAR, tournament_id VARCHAR, names VARCHAR, start_without_host BOOLEAN DEFAULT 0 NOT NULL, declined VARCHAR, kicked VARCHAR, started_at DATETIME, on_show BOOLEAN DEFAULT 0 NOT NULL, notice VARCHAR, restore_pending BOOLEAN DEFAULT 0 NOT NULL, private_results BOOLEAN DEFAULT 0 NOT NULL, withheld_seats VARCHAR, reference VARCHAR, clocks VARCHAR, failures INTEGER DEFAULT '0' NOT NULL, bot_level VARCHAR DEFAULT 'normal' NOT NULL, practice BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, opened_by VARCHAR DEFAULT 'player' NOT NULL, unrated_at_start VARCHAR, own_moves VARCHAR, bots_have_names BOOLEAN DEFAULT 0 NOT NULL, rules_fingerprint VARCHAR, unfit_for VARCHAR, outcome VARCHAR, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES users (id)
);
INSERT INTO "games" VALUES('06dc4f582af01d5dbcd2c7566ac132ef','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'EDF33D42C8B91A7731EB12168CBC593A539948496931B23E5EC2FE05E6BF5D89',NULL,NULL,'2031-03-12 12:00:00.000029','06dc4f582af01045a3085446f857aae8','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000048',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000030',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"1":[3,3]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f582af03ae46e816f9cf6c114b6','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'1DF794130D5DF49779B2523D71A3B0A32B1284EBEB89B288F98A121CC3FE8B09','GVXTM47C',NULL,'2031-03-12 12:00:00.000058','06dc4f582af01045a3085446f857aae8','finished','{"order":[1,2],"current":null,"runners":[[13,3,0,false,"finished"],[13,4,0,false,"finished"]],"finishers":[1,2],"resigners":[]}',7,21,NULL,'2031-03-12 12:01:00.000119','06dc4f5bbe777d9cc7af60affbd03949',0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000065',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"1":[2,4],"2":[4,7]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe777d9cc7af60affbd03949','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'D46B19AB510E2354A67D55F159CC79CBFF643BBA02DF4462519D86FACB905481','3Y4VHTH3','["06dc4f582af01045a3085446f857aae8", "06dc4f582af0168668c3a0b87856183c"]','2031-03-12 12:01:00.000125','06dc4f582af01045a3085446f857aae8','waiting',NULL,0,1,'2031-03-13 12:01:00.000125',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe778347473a06d386e633a6','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'4368A4E7545872923AE64F6DA8E68BCAF165B569F9DA3270CD92EF5986AF4870',NULL,NULL,'2031-03-12 12:01:00.000131','06dc4f582af01045a3085446f857aae8','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000132',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','unranked','{"1":[2,2]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe77963a303a3fd386952b8f','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'755F85D7A18E5374CC8D71B6DA2D4EC7B0847632B511D0AAB8945A0F0F63046C','GTA296RY',NULL,'2031-03-12 12:01:00.000150','06dc4f582af01045a3085446f857aae8','active','{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000177',NULL,NULL,0,'06dc4f582af0168668c3a0b87856183c',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000157',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"1":[2,3],"2":[1,2]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7','pig','{"target":100}',2,0,'online',60,'private',1,X'4761C00933531E19DA3B1384B9B05BD222E65BBEC8BB24CF37086BCB42624EA4','CBA6MMAK',NULL,'2031-03-12 12:01:00.000183','06dc4f582af01045a3085446f857aae8','finished','{"order":[1,2],"seat":2,"scores":[88,103],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":6}',98,103,NULL,'2031-03-12 12:01:00.000722',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000190',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"1":[48,97],"2":[50,98]}',1,'99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3',NULL,'[[1,2],[[88,2,"finished"],[103,1,"finished"]],[2]]');
INSERT INTO "games" VALUES('06dc4f5bbe77c96764ee7559be79e481','pig','{"target":100}',2,0,'online',60,'private',1,X'F2950E9DEAFB7D87ABC9F62537D47D59D6F20205923339221C00803257213FDA','2WRYFG64',NULL,'2031-03-12 12:01:00.000201','06dc4f582af01045a3085446f857aae8','active','{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":3,"last_face":3}',1,4,'2031-03-12 12:02:00.000222',NULL,NULL,0,'06dc4f582af0168668c3a0b87856183c',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000208',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"2":[1,1]}',1,'99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3',NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a','yacht','{}',2,0,'online',60,'private',1,X'E5DAE21DB4E7B6439DAD14232C095C08E936E7BE063BE6089EEF34081FCD081A','TRD7AHRE',NULL,'2031-03-12 12:01:00.000728','06dc4f582af01045a3085446f857aae8','finished','{"order":[2,1],"seat":2,"scores":[36,42],"out":[],"resigned":[],"over":true,"dice":[5,2,3,6,2],"rolls_left":0,"cards":[{"ones":0,"twos":2,"threes":3,"fours":4,"fives":5,"sixes":0,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":22,"yacht":0},{"ones":0,"twos":4,"threes":0,"fours":12,"fives":0,"sixes":6,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":20,"yacht":0}]}',48,52,NULL,'2031-03-12 12:01:00.001014',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000735',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"2":[24,46],"1":[24,48]}',1,'7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93',NULL,'[[2,1],[[36,2,"finished"],[42,1,"finished"]],[2]]');
INSERT INTO "games" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e','yacht','{}',2,0,'online',60,'private',1,X'9A2F60FF82309AB65A614CBCB106440B3DE06A21CA82A592D906AA16A190350D','PCRWS6KK',NULL,'2031-03-12 12:01:00.000746','06dc4f582af01045a3085446f857aae8','active','{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[2,6,2,5,5],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}',1,4,'2031-03-12 12:02:00.000766',NULL,NULL,0,'06dc4f582af0168668c3a0b87856183c',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000753',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"2":[1,1]}',1,'7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93',NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'4522D959A24D4AC58DE77333C189C187A2C1887768B0774AC4FDF3F3C1A569C3','9HK34XGE',NULL,'2031-03-12 12:01:00.001020','06dc4f582af01045a3085446f857aae8','finished','{"order":[1,2],"seat":1,"scores":[0,5],"out":[1],"resigned":[],"over":true,"cups":[],"bid":null,"bids":[],"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[3],[2,1,2,6,6]],"found":3,"loser":1},"voided":false}',15,24,NULL,'2031-03-12 12:01:00.001167',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001027',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"1":[10,14],"2":[5,15]}',1,'90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca',NULL,'[[1,2],[[0,2,"out"],[5,1,"finished"]],[2]]');
INSERT INTO "games" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'E9ECF29EF3C29EBE8FE701B5ECC01735CACA1A1E6792E991FACCF59E11688102','WME43W3H',NULL,'2031-03-12 12:01:00.001038','06dc4f582af01045a3085446f857aae8','active','{"order":[1,2],"seat":1,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[3,5,2,2,3],[6,4,1,4,3]],"bid":null,"bids":[],"shown":null,"voided":false}',1,4,'2031-03-12 12:02:00.001059',NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001046',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,'{"1":[1,1]}',1,'90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca',NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7baa647fe49687496a2d18','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'362F79E0915DA75472188792874A71CA05E28F775E3BCD88EE798BBB2FBB83F1','NEHGG365',NULL,'2031-03-12 12:01:00.001194','06dc4f582af01045a3085446f857aae8','finished','{"order":[2,1],"current":null,"runners":[[50,17,0,false,"finished"],[52,15,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',32,41,NULL,'2031-03-12 12:01:00.001372',NULL,0,NULL,1,'06dc4f5bbe7b9420fa085d871840ca4e',NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001201',0,NULL,0,1,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"2":[15,29],"1":[17,32]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7c707a382c74bdd469406f','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'public',1,X'C7D8ADDA287B4F180910C6F137632247737B25DAA1C55531B627AE109A928FA0',NULL,NULL,'2031-03-12 12:01:00.001392','06dc4f582af01045a3085446f857aae8','active','{"order":[2,1],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,'2031-03-12 12:02:00.001395',NULL,NULL,0,'06dc4f582af0168668c3a0b87856183c',1,'06dc4f5bbe7b9420fa085d871840ca4e','06dc4f5bbe7c62d5b46b096ab3586bfa',NULL,0,NULL,NULL,'2031-03-12 12:01:00.001393',1,NULL,0,1,NULL,NULL,NULL,0,'normal',0,0,'tournament','no_ratings',NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7c8e6d70905151696e2619','pig','{"target":100}',2,0,'online',60,'private',1,X'6D3D6EF919B7CC3F1659E6E390F5C5AC2DFB7074C56FBA3B65F6C9C06B0C1853','ZG6XTYW6',NULL,'2031-03-12 12:01:00.001422','06dc4f582af01045a3085446f857aae8','finished','{"order":[1,2],"seat":1,"scores":[0,0],"out":[2],"resigned":[2],"over":true,"turn_total":0,"last_face":null}',1,6,NULL,'2031-03-12 12:01:00.001440',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001429',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,1,'player',NULL,NULL,1,'99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3',NULL,'[[1,2],[[0,1,"finished"],[0,2,"resigned"]],[1]]');
INSERT INTO "games" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'FCA4445E4C867CC342F16B0D35F26DC6A475FD5C7C18427F32D288768B17408F',NULL,NULL,'2031-03-12 12:01:00.001454','06dc4f582af01045a3085446f857aae8','finished','{"dice":[1,2,3],"spares":0,"score":6,"outcome":"ascending"}',3,7,NULL,'2031-03-12 12:01:00.001474',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001455',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"1":[3,3]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7cd66d57b854baec1324ed','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'0C509B3CCC20E2AE82E87D0267511A260F5E0FC2FF2449248C4782736C016D2A',NULL,NULL,'2031-03-12 12:01:00.001494','06dc4f5bbe7ccd00212364efd1ae895a','finished','{"order":[1,2],"current":null,"runners":[[12,3,0,false,"finished"],[11,3,0,false,"finished"]],"finishers":[1,2],"resigners":[]}',6,14,NULL,'2031-03-12 12:01:00.001528',NULL,0,NULL,1,'06dc4f5bbe7cc7f6cb7962a6f7bd0043',NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001495',0,NULL,0,1,NULL,'order-17',NULL,0,'normal',0,0,'key','no_ratings','{"1":[3,5],"2":[3,6]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7cfd783fecd4da322327a4','yacht','{}',1,0,'local',NULL,'private',0,X'71446B2178C624FE4C7CD02BC575B341E84ED28C5773223BDD0FDEAAC9C34837',NULL,NULL,'2031-03-12 12:01:00.001533','06dc4f582af01045a3085446f857aae8','active','{"order":[1],"seat":1,"scores":[0],"out":[],"resigned":[],"over":false,"dice":[2,1,5,2,3],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}',1,3,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001534',0,NULL,0,0,NULL,NULL,NULL,0,'best',1,0,'player','unranked','{"1":[1,1]}',1,'7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93',NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d097bd859213dd0564234','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'5B3C411BB432398C4B4CDC1D481D21F7ABBC41DE7415690F7B1547813EDB46EB',NULL,NULL,'2031-03-12 12:01:00.001545','06dc4f582af01045a3085446f857aae8','finished','{"dice":[null,6,null],"spares":0,"score":0,"outcome":"no_order"}',1,4,NULL,'2031-03-12 12:01:00.001599',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001546',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings','{"1":[1,1]}',1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d111a5cfb13d16a557858','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'E0128E52802EA2D5D2CDE6BCAEB53B55D9A8DDC4642E7F9CA01AE3B1086A9BBD',NULL,NULL,'2031-03-12 12:01:00.001553','06dc4f582af01045a3085446f857aae8','active','{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001554',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','no_ratings',NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d1a22901c25751a7bede4','three_dice','{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'public',0,X'1D9542044DA0F50CE1BAA7EC5357A9970CD3C2E320CCE143DB5085F9382502DB',NULL,NULL,'2031-03-12 12:01:00.001562','06dc4f582af01045a3085446f857aae8','active','{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001563',1,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','unranked',NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d229d4f5253336b65f61e','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'998A6C6D3E9FCEE80DAA9AD6CD3757FA4F28A997D33AAACC68680A5DAA0D0B5C',NULL,NULL,'2031-03-12 12:01:00.001570','06dc4f582af01045a3085446f857aae8','active','{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001571',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','unranked',NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d2a5d554d0cac11f0949b','race','{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',3,0,'local',NULL,'private',0,X'DDC47F3F887F317601FFD303A4A5B26520D8A7B9D382FDB62951B49B6E61ED4F',NULL,NULL,'2031-03-12 12:01:00.001578','06dc4f582af01045a3085446f857aae8','active','{"order":[2,1,3],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001579',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','unranked',NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d33afc65aa55809ec828c','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',3600,'public',0,X'0708B7639B869E8A743F7D59668AC2DFD57957BD0E59BDAF0900642807725193','5DBKAN4B',NULL,'2031-03-12 12:01:00.001587','06dc4f582af01045a3085446f857aae8','waiting',NULL,0,1,'2031-03-13 12:01:00.001587',NULL,NULL,1,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player',NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'D0AEEB8F07F0142E494BEADA64358AE6AD784C400362FE8912B717AD9822C087',NULL,NULL,'2031-03-12 12:01:00.001605','06dc4f582af01045a3085446f857aae8','active','{"order":[1,2],"current":1,"runners":[[6,1,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',1,4,NULL,NULL,NULL,0,'06dc4f582af01045a3085446f857aae8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001606',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0,'player','unranked','{"1":[1,1]}',1,NULL,NULL,NULL);
CREATE TABLE hints (
	id INTEGER NOT NULL, 
	origin VARCHAR NOT NULL, 
	topics VARCHAR NOT NULL, 
	CONSTRAINT pk_hints PRIMARY KEY (id)
);
CREATE TABLE invitations (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (user_id, game_id), 
	CONSTRAINT fk_invitations_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "invitations" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe777d9cc7af60affbd03949');
CREATE TABLE league_days (
	user_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	day VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_league_days PRIMARY KEY (user_id, kind, day), 
	CONSTRAINT fk_league_days_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "league_days" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af01045a3085446f857aae8','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af01045a3085446f857aae8','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af01045a3085446f857aae8','three_dice','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af01045a3085446f857aae8','yacht','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0168668c3a0b87856183c','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0168668c3a0b87856183c','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af0168668c3a0b87856183c','yacht','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','race','2031-03-12',1);
INSERT INTO "league_days" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','race','2031-03-12',1);
CREATE TABLE locks (
	name VARCHAR NOT NULL, 
	CONSTRAINT pk_locks PRIMARY KEY (name)
);
INSERT INTO "locks" VALUES('results');
CREATE TABLE logins (
	id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, key_id VARCHAR, 
	CONSTRAINT pk_logins PRIMARY KEY (id), 
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "logins" VALUES('06dc4f582af01140634fb5ce84a018e5','06dc4f582af01045a3085446f857aae8','2031-06-10 12:00:00.000018',NULL);
INSERT INTO "logins" VALUES('06dc4f582af0178806f0f6dac1a4e0f9','06dc4f582af0168668c3a0b87856183c','2031-06-10 12:00:00.000024',NULL);
INSERT INTO "logins" VALUES('06dc4f5bbe7ba3327f81362b47c411f0','06dc4f5bbe7ba239640e901f6ffd9bbe','2031-03-13 12:01:00.001187','06dc4f5bbe7ba10b80d1ac6c036c3ee9');
INSERT INTO "logins" VALUES('06dc4f5bbe7cce3283cf8ca3930ccc72','06dc4f5bbe7ccd00212364efd1ae895a','2031-03-13 12:01:00.001486','06dc4f5bbe7ccc5bd6dc87ecf6fdce85');
INSERT INTO "logins" VALUES('06dc4f5bbe7cd240fffde276649b85c2','06dc4f5bbe7cd10298c36544cc70e0d0','2031-03-13 12:01:00.001490','06dc4f5bbe7ccc5bd6dc87ecf6fdce85');
CREATE TABLE matches (
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	first_id VARCHAR, 
	second_id VARCHAR, 
	game_id VARCHAR, 
	ties INTEGER NOT NULL, 
	decided BOOLEAN NOT NULL, 
	winner_id VARCHAR, 
	CONSTRAINT pk_matches PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_matches_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
)
 WITHOUT ROWID

;
INSERT INTO "matches" VALUES('06dc4f5bbe7c62d5b46b096ab3586bfa',0,'06dc4f582af01045a3085446f857aae8','06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7c707a382c74bdd469406f',0,0,NULL);
CREATE TABLE members (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	timeouts INTEGER NOT NULL, 
	unfinished BOOLEAN NOT NULL, kind VARCHAR DEFAULT '' NOT NULL, ending VARCHAR DEFAULT '' NOT NULL, absent BOOLEAN, rated_on VARCHAR, rating FLOAT, deviation FLOAT, rating_after FLOAT, deviation_after FLOAT, rated_games INTEGER, no_duel_reason VARCHAR, seated_after INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_members_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('06dc4f582af01d5dbcd2c7566ac132ef','06dc4f582af01045a3085446f857aae8',1,0,0,'three_dice','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f582af03ae46e816f9cf6c114b6','06dc4f582af01045a3085446f857aae8',1,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f582af03ae46e816f9cf6c114b6','06dc4f582af0168668c3a0b87856183c',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe777d9cc7af60affbd03949','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe778347473a06d386e633a6','06dc4f582af01045a3085446f857aae8',1,0,1,'three_dice','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe77963a303a3fd386952b8f','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe77963a303a3fd386952b8f','06dc4f582af0168668c3a0b87856183c',2,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7','06dc4f582af01045a3085446f857aae8',1,0,0,'pig','finished',0,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe77b7ea923ffada94bf7ea7','06dc4f582af0168668c3a0b87856183c',2,0,0,'pig','finished',0,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe77c96764ee7559be79e481','06dc4f582af01045a3085446f857aae8',1,0,1,'pig','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe77c96764ee7559be79e481','06dc4f582af0168668c3a0b87856183c',2,0,1,'pig','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a','06dc4f582af01045a3085446f857aae8',1,0,0,'yacht','finished',0,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe79d808e0c1a2b95119c33a','06dc4f582af0168668c3a0b87856183c',2,0,0,'yacht','finished',0,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e','06dc4f582af01045a3085446f857aae8',1,0,1,'yacht','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe79ea710e3c6d2c4421196e','06dc4f582af0168668c3a0b87856183c',2,0,1,'yacht','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675','06dc4f582af01045a3085446f857aae8',1,0,0,'liars_dice','finished',0,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7afce2c6afcefcfe41d675','06dc4f582af0168668c3a0b87856183c',2,0,0,'liars_dice','finished',0,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c','06dc4f582af01045a3085446f857aae8',1,0,1,'liars_dice','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7b0e6691ceb85a7ffd2e8c','06dc4f582af0168668c3a0b87856183c',2,0,1,'liars_dice','',0,'2031-03-12',1500.0,70.0,NULL,NULL,0,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe7baa647fe49687496a2d18','06dc4f582af01045a3085446f857aae8',1,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7baa647fe49687496a2d18','06dc4f582af0168668c3a0b87856183c',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe7c707a382c74bdd469406f','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7c707a382c74bdd469406f','06dc4f582af0168668c3a0b87856183c',2,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7c8e6d70905151696e2619','06dc4f582af01045a3085446f857aae8',1,0,0,'pig','finished',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7c8e6d70905151696e2619','06dc4f582af0168668c3a0b87856183c',2,0,0,'pig','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "members" VALUES('06dc4f5bbe7caebdeb8ca1883caa3600','06dc4f582af01045a3085446f857aae8',1,0,0,'three_dice','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7cd66d57b854baec1324ed','06dc4f5bbe7ccd00212364efd1ae895a',1,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7cd66d57b854baec1324ed','06dc4f5bbe7cd10298c36544cc70e0d0',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7cfd783fecd4da322327a4','06dc4f582af01045a3085446f857aae8',1,0,1,'yacht','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d097bd859213dd0564234','06dc4f582af01045a3085446f857aae8',1,0,0,'three_dice','finished',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d111a5cfb13d16a557858','06dc4f582af01045a3085446f857aae8',1,0,1,'three_dice','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d1a22901c25751a7bede4','06dc4f582af01045a3085446f857aae8',1,0,1,'three_dice','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d229d4f5253336b65f61e','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d2a5d554d0cac11f0949b','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d33afc65aa55809ec828c','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "members" VALUES('06dc4f5bbe7d45bb2e43c7e066a18f80','06dc4f582af01045a3085446f857aae8',1,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE nodes (
	id VARCHAR NOT NULL, 
	seen_at DATETIME NOT NULL, 
	editions VARCHAR NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('db504611407c8194','2031-03-12 12:01:00.001856','[["three_dice", 1, ""], ["race", 1, ""], ["liars_dice", 1, "90b50db8916c55032deed56d65c5455c90ebe6ef53ced3770277d634ead801ca"], ["pig", 1, "99be55177fc9e672f6f688423db2e99ed96a7391e1d8df3acebea3f9e4b7b0e3"], ["yacht", 1, "7fe36cce9de16b1e50512fbaa61a3cb188a0e3e888f4e71649243f87fd791c93"]]');
CREATE TABLE notices (
	id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	club_id VARCHAR, 
	former_username VARCHAR, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (id), 
	CONSTRAINT fk_notices_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	node_id VARCHAR NOT NULL, 
	CONSTRAINT pk_presence PRIMARY KEY (user_id, node_id)
)
 WITHOUT ROWID

;
INSERT INTO "presence" VALUES('06dc4f582af01045a3085446f857aae8','db504611407c8194');
INSERT INTO "presence" VALUES('06dc4f582af0168668c3a0b87856183c','db504611407c8194');
INSERT INTO "presence" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','db504611407c8194');
INSERT INTO "presence" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','db504611407c8194');
CREATE TABLE ranked_games (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	club_id VARCHAR, 
	started_at DATETIME NOT NULL, 
	in_league BOOLEAN, 
	finished_at DATETIME, 
	score INTEGER, 
	won BOOLEAN, 
	private BOOLEAN, 
	season_id VARCHAR, 
	club_season_id VARCHAR, 
	CONSTRAINT pk_ranked_games PRIMARY KEY (user_id, game_id), 
	CONSTRAINT fk_ranked_games_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f582af01d5dbcd2c7566ac132ef','three_dice',NULL,'2031-03-12 12:00:00.000031',1,'2031-03-12 12:00:00.000048',120,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f582af03ae46e816f9cf6c114b6','race',NULL,'2031-03-12 12:00:00.000066',1,'2031-03-12 12:01:00.000119',13,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe77963a303a3fd386952b8f','race',NULL,'2031-03-12 12:01:00.000158',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe77b7ea923ffada94bf7ea7','pig',NULL,'2031-03-12 12:01:00.000191',1,'2031-03-12 12:01:00.000722',88,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe77c96764ee7559be79e481','pig',NULL,'2031-03-12 12:01:00.000209',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe79d808e0c1a2b95119c33a','yacht',NULL,'2031-03-12 12:01:00.000736',1,'2031-03-12 12:01:00.001014',36,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe79ea710e3c6d2c4421196e','yacht',NULL,'2031-03-12 12:01:00.000754',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7afce2c6afcefcfe41d675','liars_dice',NULL,'2031-03-12 12:01:00.001028',1,'2031-03-12 12:01:00.001167',0,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b0e6691ceb85a7ffd2e8c','liars_dice',NULL,'2031-03-12 12:01:00.001047',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7baa647fe49687496a2d18','race','06dc4f5bbe7b9420fa085d871840ca4e','2031-03-12 12:01:00.001202',1,'2031-03-12 12:01:00.001372',50,0,1,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7c707a382c74bdd469406f','race','06dc4f5bbe7b9420fa085d871840ca4e','2031-03-12 12:01:00.001394',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7c8e6d70905151696e2619','pig',NULL,'2031-03-12 12:01:00.001430',NULL,NULL,0,1,0,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7caebdeb8ca1883caa3600','three_dice',NULL,'2031-03-12 12:01:00.001456',1,'2031-03-12 12:01:00.001474',6,1,0,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7d097bd859213dd0564234','three_dice',NULL,'2031-03-12 12:01:00.001547',1,'2031-03-12 12:01:00.001599',0,0,0,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af01045a3085446f857aae8','06dc4f5bbe7d111a5cfb13d16a557858','three_dice',NULL,'2031-03-12 12:01:00.001555',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f582af03ae46e816f9cf6c114b6','race',NULL,'2031-03-12 12:00:00.000066',1,'2031-03-12 12:01:00.000119',13,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe77963a303a3fd386952b8f','race',NULL,'2031-03-12 12:01:00.000158',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe77b7ea923ffada94bf7ea7','pig',NULL,'2031-03-12 12:01:00.000191',1,'2031-03-12 12:01:00.000722',103,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe77c96764ee7559be79e481','pig',NULL,'2031-03-12 12:01:00.000209',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe79d808e0c1a2b95119c33a','yacht',NULL,'2031-03-12 12:01:00.000736',1,'2031-03-12 12:01:00.001014',42,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe79ea710e3c6d2c4421196e','yacht',NULL,'2031-03-12 12:01:00.000754',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7afce2c6afcefcfe41d675','liars_dice',NULL,'2031-03-12 12:01:00.001028',1,'2031-03-12 12:01:00.001167',5,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7b0e6691ceb85a7ffd2e8c','liars_dice',NULL,'2031-03-12 12:01:00.001047',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7baa647fe49687496a2d18','race','06dc4f5bbe7b9420fa085d871840ca4e','2031-03-12 12:01:00.001202',1,'2031-03-12 12:01:00.001372',52,1,1,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7c707a382c74bdd469406f','race','06dc4f5bbe7b9420fa085d871840ca4e','2031-03-12 12:01:00.001394',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7c8e6d70905151696e2619','pig',NULL,'2031-03-12 12:01:00.001430',NULL,NULL,0,0,0,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','06dc4f5bbe7cd66d57b854baec1324ed','race','06dc4f5bbe7cc7f6cb7962a6f7bd0043','2031-03-12 12:01:00.001496',1,'2031-03-12 12:01:00.001528',12,1,1,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','06dc4f5bbe7cd66d57b854baec1324ed','race','06dc4f5bbe7cc7f6cb7962a6f7bd0043','2031-03-12 12:01:00.001496',1,'2031-03-12 12:01:00.001528',11,0,1,'06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL);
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
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-0',X'B211CEDBFD1587F534AA67D8F60716FA','06dc4f5bbe7d111a5cfb13d16a557858',1,2,'2031-03-12 12:01:00.001558');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-1',X'89E49D6A1770F4A2D391FA3D62C8C618','06dc4f5bbe7d1a22901c25751a7bede4',1,2,'2031-03-12 12:01:00.001566');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-2',X'85CC8DFBA4F671E95E0E620BB802AC14','06dc4f5bbe7d229d4f5253336b65f61e',1,2,'2031-03-12 12:01:00.001574');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-3',X'E826312ED9C290EE5381C884D9AFB0C0','06dc4f5bbe7d2a5d554d0cac11f0949b',1,2,'2031-03-12 12:01:00.001582');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-4',X'169F2D1BF1954C21E6DDF89F2A0F1928','06dc4f5bbe7d33afc65aa55809ec828c',1,1,'2031-03-12 12:01:00.001589');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-5',X'340F58B0553CB7595C871FED769FD86A','06dc4f582af03ae46e816f9cf6c114b6',21,21,'2031-03-12 12:01:00.001594');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','key-6',X'EEEE5257511C4F519351F29274994211','06dc4f5bbe7d097bd859213dd0564234',3,4,'2031-03-12 12:01:00.001601');
INSERT INTO "receipts" VALUES('06dc4f582af01045a3085446f857aae8','stored-key',X'219CAC72E65631EA0B7378368358A0B5','06dc4f5bbe7d45bb2e43c7e066a18f80',3,4,'2031-03-12 12:01:00.001614');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('3946ea687abd5b6c876a01b7c61fa93766155cdc0736b08ea4fe73a303e243ff','06dc4f582af01140634fb5ce84a018e5',NULL,'2031-06-10 12:00:00.000018',NULL);
INSERT INTO "refresh_tokens" VALUES('c24760d8a9459b4c0b6f14b7e5a2accc883b6197f91368ee296c1a77b8857ac1','06dc4f582af0178806f0f6dac1a4e0f9',NULL,'2031-06-10 12:00:00.000024',NULL);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	display_name VARCHAR NOT NULL, 
	game_id VARCHAR, 
	seq INTEGER, 
	text VARCHAR, 
	created_at DATETIME NOT NULL, 
	closed_at DATETIME, chat_after INTEGER, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES users (id), 
	CONSTRAINT fk_reports_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "reports" VALUES('06dc4f5bbe7c7ccde4788fc9774c9b3a','06dc4f582af0168668c3a0b87856183c','06dc4f5bbe7ba239640e901f6ffd9bbe','Rude','Member CF7D',NULL,NULL,NULL,'2031-03-12 12:01:00.001405',NULL,NULL);
CREATE TABLE results (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	game_id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	type VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	seats VARCHAR, ended_by VARCHAR, opened_by VARCHAR DEFAULT 'player' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id)
);
INSERT INTO "results" VALUES('06dc4f582af03041bddfcbd3a1c2a158',1,'06dc4f582af01d5dbcd2c7566ac132ef',NULL,'finished','2031-03-12 12:00:00.000048','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":120,"rank":1,"moves":3,"won":false}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe777727da7606908b82da62',2,'06dc4f582af03ae46e816f9cf6c114b6',NULL,'finished','2031-03-12 12:01:00.000119','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":13,"rank":1,"moves":2,"won":true},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":13,"rank":2,"moves":4,"won":false}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe79d230039cd34f7d7ab667',3,'06dc4f5bbe77b7ea923ffada94bf7ea7',NULL,'finished','2031-03-12 12:01:00.000722','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":88,"rank":2,"moves":48,"won":false},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":103,"rank":1,"moves":50,"won":true}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe7af603cfb5b833be3b2534',4,'06dc4f5bbe79d808e0c1a2b95119c33a',NULL,'finished','2031-03-12 12:01:00.001014','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":36,"rank":2,"moves":24,"won":false},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":42,"rank":1,"moves":24,"won":true}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe7b8f0282a70d46e9147eb6',5,'06dc4f5bbe7afce2c6afcefcfe41d675',NULL,'finished','2031-03-12 12:01:00.001167','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":0,"rank":2,"moves":10,"won":false},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":5,"rank":1,"moves":5,"won":true}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe7c5c34b9f3062e8e517a30',6,'06dc4f5bbe7baa647fe49687496a2d18','06dc4f5bbe7b9420fa085d871840ca4e','finished','2031-03-12 12:01:00.001372','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":50,"rank":2,"moves":17,"won":false},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":52,"rank":1,"moves":15,"won":true}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe7ca0d44a7218ee70848e9a',7,'06dc4f5bbe7c8e6d70905151696e2619',NULL,'finished','2031-03-12 12:01:00.001440','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":0,"rank":1,"moves":0,"won":true},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":0,"rank":2,"moves":0,"won":false}]','resignation','player');
INSERT INTO "results" VALUES('06dc4f5bbe808862c6f299d0bb6638c0',11,'06dc4f5bbe7c8e6d70905151696e2619',NULL,'voided','2031-03-12 12:01:00.002440','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":0,"rank":1,"moves":0,"won":true},{"seat":2,"user_id":"06dc4f582af0168668c3a0b87856183c","external_id":null,"score":0,"rank":2,"moves":0,"won":false}]','resignation','player');
INSERT INTO "results" VALUES('06dc4f5bbe7cc2f9821d2d0fc4e6e51b',8,'06dc4f5bbe7caebdeb8ca1883caa3600',NULL,'finished','2031-03-12 12:01:00.001474','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":6,"rank":1,"moves":3,"won":false}]','play','player');
INSERT INTO "results" VALUES('06dc4f5bbe7cf83174938829f9afeff4',9,'06dc4f5bbe7cd66d57b854baec1324ed','06dc4f5bbe7cc7f6cb7962a6f7bd0043','finished','2031-03-12 12:01:00.001528','[{"seat":1,"user_id":"06dc4f5bbe7ccd00212364efd1ae895a","external_id":null,"score":12,"rank":1,"moves":3,"won":true},{"seat":2,"user_id":"06dc4f5bbe7cd10298c36544cc70e0d0","external_id":null,"score":11,"rank":2,"moves":3,"won":false}]','play','key');
INSERT INTO "results" VALUES('06dc4f5bbe7d3f101ea8f5353f329965',10,'06dc4f5bbe7d097bd859213dd0564234',NULL,'finished','2031-03-12 12:01:00.001599','[{"seat":1,"user_id":"06dc4f582af01045a3085446f857aae8","external_id":null,"score":0,"rank":1,"moves":1,"won":false}]','play','player');
CREATE TABLE seasons (
	id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	name VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES('06dc4f5bbe7c88a2ddc217d9bfe679e0',NULL,'Spring','2031-03-12 12:01:00.001416');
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
	best_streak INTEGER NOT NULL, public_played INTEGER DEFAULT '0' NOT NULL, public_won INTEGER DEFAULT '0' NOT NULL, public_streak INTEGER DEFAULT '0' NOT NULL, public_best_streak INTEGER DEFAULT '0' NOT NULL, private_best INTEGER, rating FLOAT DEFAULT '1500' NOT NULL, deviation FLOAT DEFAULT '70' NOT NULL, rated_games INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_stats PRIMARY KEY (user_id, kind), 
	CONSTRAINT fk_stats_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "stats" VALUES('06dc4f582af01045a3085446f857aae8','three_dice',3,2,0,2,3,2,0,2,NULL,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af01045a3085446f857aae8','race',2,1,0,1,1,1,1,1,50,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af0168668c3a0b87856183c','race',2,1,1,1,1,0,0,0,52,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af01045a3085446f857aae8','pig',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0168668c3a0b87856183c','pig',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af01045a3085446f857aae8','yacht',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0168668c3a0b87856183c','yacht',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af01045a3085446f857aae8','liars_dice',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0168668c3a0b87856183c','liars_dice',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','race',1,1,1,1,0,0,0,0,12,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','race',1,0,0,0,0,0,0,0,11,1500.0,70.0,0);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	organiser_id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	kind VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	server_seed BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	starts_at DATETIME, 
	status VARCHAR NOT NULL, 
	due_at DATETIME, 
	winner_id VARCHAR, cancel_reason VARCHAR, private_results BOOLEAN DEFAULT 0 NOT NULL, announced_for DATETIME, started_early BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES users (id)
);
INSERT INTO "tournaments" VALUES('06dc4f5bbe7c62d5b46b096ab3586bfa','Winter cup','06dc4f582af01045a3085446f857aae8','06dc4f5bbe7b9420fa085d871840ca4e','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',60,X'E1D16B14B53494D76C3FD76C7AED35FB172708655B64E11E882E67E8128E6EFA','2031-03-12 12:01:00.001378',NULL,'active',NULL,NULL,NULL,1,NULL,0);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	username_key VARCHAR, 
	display_name VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	dice_skin VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted BOOLEAN NOT NULL, admin BOOLEAN DEFAULT 0 NOT NULL, banned BOOLEAN DEFAULT 0 NOT NULL, muted BOOLEAN DEFAULT 0 NOT NULL, external BOOLEAN DEFAULT 0 NOT NULL, leaving BOOLEAN DEFAULT 0 NOT NULL, ranked BOOLEAN DEFAULT 1 NOT NULL, listed BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_username_key UNIQUE (username_key)
);
INSERT INTO "users" VALUES('06dc4f582af01045a3085446f857aae8','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$L+Uc47y3ViqFEGJM6X0v5Q$mwYO1ruJ99uoyg4PSWhJVa3NcKzYWFUAyaQWxKGVQvE','gold','2031-03-12 12:00:00.000016',0,1,0,0,0,0,1,1);
INSERT INTO "users" VALUES('06dc4f582af0168668c3a0b87856183c','guest-0e159ac788921f7c','guest-0e159ac788921f7c','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000022',0,0,0,0,0,0,1,1);
INSERT INTO "users" VALUES('06dc4f5bbe7ba239640e901f6ffd9bbe','member-54e7d577ca54cf7d','member-54e7d577ca54cf7d','Member CF7D',NULL,'classic','2031-03-12 12:01:00.001186',0,0,0,1,1,0,1,1);
INSERT INTO "users" VALUES('06dc4f5bbe7ccd00212364efd1ae895a','member-7182bfe60a769998','member-7182bfe60a769998','Member 9998',NULL,'classic','2031-03-12 12:01:00.001485',0,0,0,0,1,0,1,1);
INSERT INTO "users" VALUES('06dc4f5bbe7cd10298c36544cc70e0d0','member-d4a2d33477f1c8f1','member-d4a2d33477f1c8f1','Member C8F1',NULL,'classic','2031-03-12 12:01:00.001489',0,0,0,0,1,0,1,1);
CREATE INDEX ix_receipts_created_at ON receipts (created_at);
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_games_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;
CREATE INDEX ix_logins_expires_at ON logins (expires_at);
CREATE INDEX ix_logins_user_id ON logins (user_id);
CREATE INDEX ix_events_author_id ON events (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX ix_members_history ON members (user_id, game_id);
CREATE INDEX ix_members_unfinished ON members (user_id, unfinished, game_id) WHERE unfinished = 1;
CREATE INDEX ix_refresh_tokens_expires_at ON refresh_tokens (expires_at);
CREATE INDEX ix_refresh_tokens_login_id ON refresh_tokens (login_id);
CREATE INDEX ix_users_leaving ON users (id) WHERE leaving = 1;
CREATE INDEX ix_logins_key_id ON logins (key_id) WHERE key_id IS NOT NULL;
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_clubs_closed ON clubs (id) WHERE closed = 1;
CREATE UNIQUE INDEX ix_clubs_join_code ON clubs (join_code);
CREATE INDEX ix_clubs_owner_id ON clubs (owner_id);
CREATE INDEX ix_club_keys_club_id ON club_keys (club_id);
CREATE UNIQUE INDEX ix_club_keys_digest ON club_keys (digest);
CREATE INDEX ix_club_members_seniority ON club_members (club_id, state, joined_at, user_id);
CREATE INDEX ix_external_ids_user_id ON external_ids (user_id);
CREATE INDEX ix_tournaments_by_status ON tournaments (club_id, status, id);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_tournaments_listed ON tournaments (club_id, id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_board_entries_order ON board_entries (board, period, hidden, value DESC, achieved_at, user_id);
CREATE INDEX ix_games_in_lobby ON games (club_id, kind, id) WHERE in_lobby = 1;
CREATE INDEX ix_games_hosted ON games (host_id, id) WHERE in_lobby = 1 OR on_show = 1;
CREATE INDEX ix_games_on_show ON games (club_id, kind, id) WHERE on_show = 1;
CREATE INDEX ix_members_shelves ON members (user_id, kind, ending, game_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_user_id ON reports (user_id);
CREATE INDEX ix_reports_open ON reports (id) WHERE closed_at IS NULL;
CREATE INDEX ix_reports_closed_at ON reports (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_admin_log_admin_id ON admin_log (admin_id);
CREATE INDEX ix_admin_log_user_id ON admin_log (user_id);
CREATE INDEX ix_games_restore_pending ON games (id) WHERE restore_pending = 1;
CREATE UNIQUE INDEX ix_results_number ON results (number) WHERE number IS NOT NULL;
CREATE INDEX ix_results_of_club ON results (club_id, number) WHERE number IS NOT NULL AND club_id IS NOT NULL;
CREATE INDEX ix_results_unnumbered ON results (id) WHERE number IS NULL;
CREATE INDEX ix_seasons_order ON seasons (club_id, id);
CREATE INDEX ix_members_rated ON members (user_id, kind, rated_on, game_id) WHERE rated_on IS NOT NULL;
CREATE INDEX ix_notices_user_id ON notices (user_id);
CREATE INDEX ix_notices_former_username ON notices (former_username) WHERE former_username IS NOT NULL;
CREATE INDEX ix_reports_game_id ON reports (game_id);
CREATE INDEX ix_members_absent ON members (user_id, game_id) WHERE absent = 1 AND unfinished = 1;
CREATE INDEX ix_clubs_privacy_told_to ON clubs (privacy_told_to) WHERE privacy_told_to IS NOT NULL;
CREATE INDEX ix_games_of_club ON games (club_id, status, id) WHERE club_id IS NOT NULL;
CREATE INDEX ix_results_by_opener ON results (club_id, opened_by, number) WHERE number IS NOT NULL AND club_id IS NOT NULL;
COMMIT;

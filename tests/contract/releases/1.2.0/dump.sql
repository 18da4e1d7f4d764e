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
INSERT INTO "admin_log" VALUES('06dc4f5bbe7b4d60707ba3e903b11af5','2031-03-12 12:01:00.001101',NULL,'promote','06dc4f582af00bc436b6af1996f44f8d',NULL,NULL,NULL);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7b5158704c72feade39977','2031-03-12 12:01:00.001105','06dc4f582af00bc436b6af1996f44f8d','mute','06dc4f5bbe7aac5bca9ba034ddf8bb00',NULL,NULL,'Spam');
INSERT INTO "admin_log" VALUES('06dc4f5bbe7b5554a599e9925a3d8e79','2031-03-12 12:01:00.001109','06dc4f582af00bc436b6af1996f44f8d','open_season',NULL,'06dc4f5bbe7b54553af773cb79b40e18',NULL,NULL);
INSERT INTO "admin_log" VALUES('06dc4f5bbe7b6ede91f9add6255b6af2','2031-03-12 12:01:00.001134','06dc4f582af00bc436b6af1996f44f8d','void_game',NULL,'06dc4f5bbe7b589c7bca431b63770668',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE awards (
	user_id VARCHAR NOT NULL, 
	achievement VARCHAR NOT NULL, 
	earned_at DATETIME NOT NULL, private BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_awards PRIMARY KEY (user_id, achievement), 
	CONSTRAINT fk_awards_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "awards" VALUES('06dc4f582af00bc436b6af1996f44f8d','first_game','2031-03-12 12:00:00.000039',0);
INSERT INTO "awards" VALUES('06dc4f582af00bc436b6af1996f44f8d','high_score','2031-03-12 12:00:00.000039',0);
INSERT INTO "awards" VALUES('06dc4f582af00bc436b6af1996f44f8d','perfect_roll','2031-03-12 12:00:00.000039',0);
INSERT INTO "awards" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','first_game','2031-03-12 12:01:00.000108',0);
INSERT INTO "awards" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','first_win','2031-03-12 12:01:00.000108',0);
INSERT INTO "awards" VALUES('06dc4f582af00bc436b6af1996f44f8d','staircase','2031-03-12 12:01:00.001155',0);
INSERT INTO "awards" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','first_game','2031-03-12 12:01:00.001206',1);
INSERT INTO "awards" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','first_win','2031-03-12 12:01:00.001206',1);
INSERT INTO "awards" VALUES('06dc4f5bbe7b90eb02585d142b442e13','first_game','2031-03-12 12:01:00.001206',1);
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
INSERT INTO "blocks" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aac5bca9ba034ddf8bb00','2031-03-12 12:01:00.001095');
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
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7aa22404578d17b80f023d/race_league','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race','all',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','all',0,1);
INSERT INTO "board_counts" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','all',1,1);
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
INSERT INTO "board_counts" VALUES('pig','06dc4f5bbe7b54553af773cb79b40e18',0,0);
INSERT INTO "board_counts" VALUES('pig','06dc4f5bbe7b54553af773cb79b40e18',1,0);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig','2031-03-12',2,0);
INSERT INTO "board_counts" VALUES('pig','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig','2031-W11',2,0);
INSERT INTO "board_counts" VALUES('pig','all',0,1);
INSERT INTO "board_counts" VALUES('pig','all',1,1);
INSERT INTO "board_counts" VALUES('pig','all',2,0);
INSERT INTO "board_counts" VALUES('pig_league','06dc4f5bbe7b54553af773cb79b40e18',0,0);
INSERT INTO "board_counts" VALUES('pig_league','06dc4f5bbe7b54553af773cb79b40e18',1,0);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',1,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-03-12',2,0);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',0,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',1,1);
INSERT INTO "board_counts" VALUES('pig_league','2031-W11',2,0);
INSERT INTO "board_counts" VALUES('pig_league','all',0,1);
INSERT INTO "board_counts" VALUES('pig_league','all',1,1);
INSERT INTO "board_counts" VALUES('pig_league','all',2,0);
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
INSERT INTO "board_counts" VALUES('three_dice','06dc4f5bbe7b54553af773cb79b40e18',6,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-03-12',120,1);
INSERT INTO "board_counts" VALUES('three_dice','2031-W11',120,1);
INSERT INTO "board_counts" VALUES('three_dice','all',120,1);
INSERT INTO "board_counts" VALUES('three_dice_league','06dc4f5bbe7b54553af773cb79b40e18',6,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-03-12',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-03-12',126,1);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-W11',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','2031-W11',126,1);
INSERT INTO "board_counts" VALUES('three_dice_league','all',120,0);
INSERT INTO "board_counts" VALUES('three_dice_league','all',126,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-03-12',52,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht','2031-W11',52,1);
INSERT INTO "board_counts" VALUES('yacht','all',36,1);
INSERT INTO "board_counts" VALUES('yacht','all',52,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-03-12',52,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','2031-W11',52,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',36,1);
INSERT INTO "board_counts" VALUES('yacht_league','all',52,1);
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
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race','2031-03-12',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race','2031-03-12',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race','2031-W11',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race','2031-W11',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race','all',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race','all',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-03-12',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-03-12',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-W11',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race_league','2031-W11',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d/race_league','all',1,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d/race_league','all',0,'2031-03-12 12:01:00.001073',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-03-12',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-03-12',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-W11',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race','2031-W11',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race','all',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race','all',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-03-12',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-03-12',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-W11',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','2031-W11',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','all',1,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf/race_league','all',0,'2031-03-12 12:01:00.001206',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice','2031-03-12',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice','2031-03-12',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice','2031-W11',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice','2031-W11',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice','all',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice','all',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice_league','2031-03-12',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice_league','2031-03-12',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice_league','2031-W11',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice_league','2031-W11',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice_league','all',1,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice_league','all',0,'2031-03-12 12:01:00.000926',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig','2031-03-12',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig','2031-03-12',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig','2031-W11',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig','2031-W11',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig','all',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig','all',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig_league','2031-03-12',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig_league','2031-03-12',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig_league','2031-W11',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig_league','2031-W11',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig_league','all',1,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig_league','all',0,'2031-03-12 12:01:00.000607',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race','2031-03-12',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race','2031-03-12',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race','2031-W11',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race','2031-W11',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race','all',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race','all',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race_league','2031-03-12',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race_league','2031-03-12',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race_league','2031-W11',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race_league','2031-W11',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race_league','all',1,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','race_league','all',0,'2031-03-12 12:01:00.000108',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice','06dc4f5bbe7b54553af773cb79b40e18',6,'2031-03-12 12:01:00.001155',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice','2031-03-12',120,'2031-03-12 12:00:00.000039',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice','2031-W11',120,'2031-03-12 12:00:00.000039',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice','all',120,'2031-03-12 12:00:00.000039',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice_league','06dc4f5bbe7b54553af773cb79b40e18',6,'2031-03-12 12:01:00.001155',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice_league','2031-03-12',126,'2031-03-12 12:01:00.001155',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice_league','2031-W11',126,'2031-03-12 12:01:00.001155',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice_league','all',126,'2031-03-12 12:01:00.001155',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht','2031-03-12',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht','2031-03-12',36,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht','2031-W11',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht','2031-W11',36,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht','all',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht','all',36,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht_league','2031-03-12',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht_league','2031-03-12',36,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht_league','2031-W11',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht_league','2031-W11',36,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht_league','all',52,'2031-03-12 12:01:00.000836',0);
INSERT INTO "board_entries" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht_league','all',36,'2031-03-12 12:01:00.000836',0);
CREATE TABLE club_keys (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_club_keys PRIMARY KEY (id), 
	CONSTRAINT fk_club_keys_club_id FOREIGN KEY(club_id) REFERENCES clubs (id)
);
INSERT INTO "club_keys" VALUES('06dc4f5bbe7aab460ce16f718a488fd7','06dc4f5bbe7aa22404578d17b80f023d','7941b9522b6f9fe4b1e1edee7897db26e289899f84862c9d4bd28f5ff49c8fa8','2031-03-12 12:01:00.000939');
INSERT INTO "club_keys" VALUES('06dc4f5bbe7b8bead0e3d6b243a4adc5','06dc4f5bbe7b878f013bb8a33fea0ebf','5d9ce0197632c4a7759dbe1caf283ba20104dd063c40fc9664c4973b8309eb59','2031-03-12 12:01:00.001163');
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
INSERT INTO "club_members" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d','member','2031-03-12 12:01:00.000931');
INSERT INTO "club_members" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aa22404578d17b80f023d','member','2031-03-12 12:01:00.000936');
INSERT INTO "club_members" VALUES('06dc4f5bbe7aac5bca9ba034ddf8bb00','06dc4f5bbe7aa22404578d17b80f023d','member','2031-03-12 12:01:00.000942');
INSERT INTO "club_members" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7b878f013bb8a33fea0ebf','member','2031-03-12 12:01:00.001160');
INSERT INTO "club_members" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b878f013bb8a33fea0ebf','member','2031-03-12 12:01:00.001166');
INSERT INTO "club_members" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b878f013bb8a33fea0ebf','member','2031-03-12 12:01:00.001170');
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	join_code VARCHAR NOT NULL, 
	members INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closed BOOLEAN NOT NULL, private_results BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT fk_clubs_owner_id FOREIGN KEY(owner_id) REFERENCES users (id)
);
INSERT INTO "clubs" VALUES('06dc4f5bbe7aa22404578d17b80f023d','Thursday dice','06dc4f582af00bc436b6af1996f44f8d','G9WQPZSS',3,'2031-03-12 12:01:00.000930',0,1);
INSERT INTO "clubs" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf','Thursday dice','06dc4f582af00bc436b6af1996f44f8d','7K5DJ35M',3,'2031-03-12 12:01:00.001159',0,1);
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
INSERT INTO "entrants" VALUES('06dc4f5bbe7b361fc394fb53f812d080','06dc4f582af00bc436b6af1996f44f8d','2031-03-12 12:01:00.001081',NULL,0);
INSERT INTO "entrants" VALUES('06dc4f5bbe7b361fc394fb53f812d080','06dc4f582af0115ca9cd190a4a3f0fc8','2031-03-12 12:01:00.001085',NULL,0);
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
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',1,'created','2031-03-12 12:00:00.000027','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',2,'started','2031-03-12 12:00:00.000027','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',3,'rolled','2031-03-12 12:00:00.000031','{"seat":1,"die":1,"faces":[6],"score":null,"move":1,"action":"roll","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',4,'rolled','2031-03-12 12:00:00.000035','{"seat":1,"die":2,"faces":[5],"score":null,"move":2,"action":"roll","client_seed":"4","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',5,'rolled','2031-03-12 12:00:00.000040','{"seat":1,"die":3,"faces":[4],"score":120,"move":3,"action":"roll","client_seed":"9","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',6,'achievement','2031-03-12 12:00:00.000040','{"user_id":"06dc4f582af00bc436b6af1996f44f8d","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',7,'achievement','2031-03-12 12:00:00.000040','{"user_id":"06dc4f582af00bc436b6af1996f44f8d","achievement":"high_score"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',8,'achievement','2031-03-12 12:00:00.000040','{"user_id":"06dc4f582af00bc436b6af1996f44f8d","achievement":"perfect_roll"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af017603e7f643a7e35b9cd',9,'game_over','2031-03-12 12:00:00.000040','{"winner_seat":1,"score":120,"outcome":"descending","personal_best":true}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',1,'created','2031-03-12 12:00:00.000048','{}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',2,'joined','2031-03-12 12:00:00.000055','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',3,'started','2031-03-12 12:00:00.000055','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',4,'chat','2031-03-12 12:00:00.000059','{"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","text":"Good luck!"}','06dc4f582af0115ca9cd190a4a3f0fc8');
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',5,'rolled','2031-03-12 12:01:00.000067','{"seat":2,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"timeout"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',6,'rolled','2031-03-12 12:01:00.000075','{"seat":1,"die":null,"faces":[1],"score":1,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',7,'rolled','2031-03-12 12:01:00.000079','{"seat":2,"die":null,"faces":[2],"score":4,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',8,'rolled','2031-03-12 12:01:00.000083','{"seat":1,"die":null,"faces":[1],"score":2,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',9,'penalty','2031-03-12 12:01:00.000083','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',10,'rolled','2031-03-12 12:01:00.000087','{"seat":2,"die":null,"faces":[3],"score":7,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',11,'turn_skipped','2031-03-12 12:01:00.000087','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',12,'rolled','2031-03-12 12:01:00.000091','{"seat":2,"die":null,"faces":[1],"score":8,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',13,'rolled','2031-03-12 12:01:00.000096','{"seat":1,"die":null,"faces":[3],"score":5,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',14,'rolled','2031-03-12 12:01:00.000100','{"seat":2,"die":null,"faces":[4],"score":12,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',15,'completed','2031-03-12 12:01:00.000100','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',16,'rolled','2031-03-12 12:01:00.000104','{"seat":1,"die":null,"faces":[2],"score":7,"move":9,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',17,'rolled','2031-03-12 12:01:00.000109','{"seat":1,"die":null,"faces":[5],"score":12,"move":10,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',18,'completed','2031-03-12 12:01:00.000109','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',19,'achievement','2031-03-12 12:01:00.000109','{"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',20,'achievement','2031-03-12 12:01:00.000109','{"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',21,'game_over','2031-03-12 12:01:00.000109','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',22,'rematch','2031-03-12 12:01:00.000114','{"game_id":"06dc4f5bbe77708f5f6403867b348b5d"}',NULL);
INSERT INTO "events" VALUES('06dc4f582af02fdec90a98a7b39dd443',23,'chat','2031-03-12 12:01:00.001261','{"user_id":"06dc4f582af00bc436b6af1996f44f8d","text":"Again? 🎲"}','06dc4f582af00bc436b6af1996f44f8d');
INSERT INTO "events" VALUES('06dc4f5bbe77708f5f6403867b348b5d',1,'created','2031-03-12 12:01:00.000113','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77752506979c8eaf92b69f',1,'created','2031-03-12 12:01:00.000120','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77752506979c8eaf92b69f',2,'started','2031-03-12 12:01:00.000120','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77752506979c8eaf92b69f',3,'rolled','2031-03-12 12:01:00.000124','{"seat":1,"die":1,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"1","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77752506979c8eaf92b69f',4,'rolled','2031-03-12 12:01:00.000128','{"seat":1,"die":2,"faces":[1],"score":null,"move":2,"action":"roll","client_seed":"5","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',1,'created','2031-03-12 12:01:00.000132','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',2,'joined','2031-03-12 12:01:00.000139','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',3,'started','2031-03-12 12:01:00.000139','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',4,'rolled','2031-03-12 12:01:00.000143','{"seat":1,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"2","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',5,'rolled','2031-03-12 12:01:00.000147','{"seat":2,"die":null,"faces":[2],"score":2,"move":2,"action":"turn","client_seed":"0","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',6,'rolled','2031-03-12 12:01:00.000152','{"seat":1,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"9","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7783348380f8bff55a3811',7,'penalty','2031-03-12 12:01:00.000152','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',1,'created','2031-03-12 12:01:00.000156','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',2,'joined','2031-03-12 12:01:00.000163','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',3,'started','2031-03-12 12:01:00.000163','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',4,'pig.rolled','2031-03-12 12:01:00.000183','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',5,'pig.banked','2031-03-12 12:01:00.000187','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":2,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',6,'pig.rolled','2031-03-12 12:01:00.000191','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',7,'pig.banked','2031-03-12 12:01:00.000195','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":4,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',8,'pig.rolled','2031-03-12 12:01:00.000199','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',9,'pig.banked','2031-03-12 12:01:00.000203','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":6,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',10,'pig.rolled','2031-03-12 12:01:00.000207','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',11,'pig.banked','2031-03-12 12:01:00.000211','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":8,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',12,'pig.rolled','2031-03-12 12:01:00.000215','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":9,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',13,'pig.banked','2031-03-12 12:01:00.000219','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":10,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',14,'pig.rolled','2031-03-12 12:01:00.000223','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":11,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',15,'pig.rolled','2031-03-12 12:01:00.000227','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":12,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',16,'pig.banked','2031-03-12 12:01:00.000232','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":13,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',17,'pig.rolled','2031-03-12 12:01:00.000236','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":14,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',18,'pig.banked','2031-03-12 12:01:00.000240','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":15,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',19,'pig.rolled','2031-03-12 12:01:00.000244','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":16,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',20,'pig.banked','2031-03-12 12:01:00.000249','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":17,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',21,'pig.rolled','2031-03-12 12:01:00.000253','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":18,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',22,'pig.banked','2031-03-12 12:01:00.000258','{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":19,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',23,'pig.rolled','2031-03-12 12:01:00.000262','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":20,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',24,'pig.banked','2031-03-12 12:01:00.000266','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":21,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',25,'pig.rolled','2031-03-12 12:01:00.000270','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":22,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',26,'pig.banked','2031-03-12 12:01:00.000274','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":23,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',27,'pig.rolled','2031-03-12 12:01:00.000278','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":24,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',28,'pig.banked','2031-03-12 12:01:00.000282','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":25,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',29,'pig.rolled','2031-03-12 12:01:00.000286','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":26,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',30,'pig.banked','2031-03-12 12:01:00.000290','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":27,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',31,'pig.rolled','2031-03-12 12:01:00.000294','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":28,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',32,'pig.banked','2031-03-12 12:01:00.000298','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":29,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',33,'pig.rolled','2031-03-12 12:01:00.000302','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":30,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',34,'pig.banked','2031-03-12 12:01:00.000306','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":31,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',35,'pig.rolled','2031-03-12 12:01:00.000311','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":32,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',36,'pig.banked','2031-03-12 12:01:00.000315','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":33,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',37,'pig.rolled','2031-03-12 12:01:00.000319','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":34,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',38,'pig.banked','2031-03-12 12:01:00.000323','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":35,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',39,'pig.rolled','2031-03-12 12:01:00.000327','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":36,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',40,'pig.rolled','2031-03-12 12:01:00.000331','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',41,'pig.rolled','2031-03-12 12:01:00.000336','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":38,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',42,'pig.banked','2031-03-12 12:01:00.000340','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":39,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',43,'pig.rolled','2031-03-12 12:01:00.000344','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":40,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',44,'pig.rolled','2031-03-12 12:01:00.000348','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":41,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',45,'pig.banked','2031-03-12 12:01:00.000352','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":42,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',46,'pig.rolled','2031-03-12 12:01:00.000356','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":43,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',47,'pig.rolled','2031-03-12 12:01:00.000360','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":44,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',48,'pig.banked','2031-03-12 12:01:00.000364','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":45,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',49,'pig.rolled','2031-03-12 12:01:00.000368','{"seat":2,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":46,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',50,'pig.banked','2031-03-12 12:01:00.000372','{"seat":2,"points":4,"arguments":{},"sides":0,"faces":[],"move":47,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',51,'pig.rolled','2031-03-12 12:01:00.000376','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":48,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',52,'pig.banked','2031-03-12 12:01:00.000380','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":49,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',53,'pig.rolled','2031-03-12 12:01:00.000384','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":50,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',54,'pig.banked','2031-03-12 12:01:00.000388','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":51,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',55,'pig.rolled','2031-03-12 12:01:00.000393','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":52,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',56,'pig.banked','2031-03-12 12:01:00.000397','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":53,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',57,'pig.rolled','2031-03-12 12:01:00.000401','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":54,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',58,'pig.banked','2031-03-12 12:01:00.000405','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":55,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',59,'pig.rolled','2031-03-12 12:01:00.000409','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":56,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',60,'pig.rolled','2031-03-12 12:01:00.000413','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":57,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',61,'pig.banked','2031-03-12 12:01:00.000418','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":58,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',62,'pig.rolled','2031-03-12 12:01:00.000422','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":59,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',63,'pig.banked','2031-03-12 12:01:00.000426','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":60,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',64,'pig.rolled','2031-03-12 12:01:00.000430','{"seat":2,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":61,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',65,'pig.rolled','2031-03-12 12:01:00.000434','{"seat":1,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":62,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',66,'pig.banked','2031-03-12 12:01:00.000438','{"seat":1,"points":3,"arguments":{},"sides":0,"faces":[],"move":63,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',67,'pig.rolled','2031-03-12 12:01:00.000443','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":64,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',68,'pig.banked','2031-03-12 12:01:00.000447','{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":65,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',69,'pig.rolled','2031-03-12 12:01:00.000451','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":66,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',70,'pig.banked','2031-03-12 12:01:00.000455','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":67,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',71,'pig.rolled','2031-03-12 12:01:00.000459','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":68,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',72,'pig.banked','2031-03-12 12:01:00.000463','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":69,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',73,'pig.rolled','2031-03-12 12:01:00.000468','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":70,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',74,'pig.banked','2031-03-12 12:01:00.000472','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":71,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',75,'pig.rolled','2031-03-12 12:01:00.000476','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":72,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',76,'pig.banked','2031-03-12 12:01:00.000480','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":73,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',77,'pig.rolled','2031-03-12 12:01:00.000484','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":74,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',78,'pig.banked','2031-03-12 12:01:00.000488','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":75,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',79,'pig.rolled','2031-03-12 12:01:00.000492','{"seat":2,"face":3,"turn_total":3,"arguments":{},"sides":6,"faces":[3],"move":76,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',80,'pig.banked','2031-03-12 12:01:00.000497','{"seat":2,"points":3,"arguments":{},"sides":0,"faces":[],"move":77,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',81,'pig.rolled','2031-03-12 12:01:00.000501','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":78,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',82,'pig.rolled','2031-03-12 12:01:00.000505','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":79,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',83,'pig.banked','2031-03-12 12:01:00.000509','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":80,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',84,'pig.rolled','2031-03-12 12:01:00.000513','{"seat":1,"face":1,"turn_total":0,"arguments":{},"sides":6,"faces":[1],"move":81,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',85,'pig.rolled','2031-03-12 12:01:00.000517','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":82,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',86,'pig.banked','2031-03-12 12:01:00.000521','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":83,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',87,'pig.rolled','2031-03-12 12:01:00.000525','{"seat":1,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":84,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',88,'pig.banked','2031-03-12 12:01:00.000529','{"seat":1,"points":5,"arguments":{},"sides":0,"faces":[],"move":85,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',89,'pig.rolled','2031-03-12 12:01:00.000533','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":86,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',90,'pig.banked','2031-03-12 12:01:00.000537','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":87,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',91,'pig.rolled','2031-03-12 12:01:00.000541','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":88,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',92,'pig.banked','2031-03-12 12:01:00.000545','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":89,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',93,'pig.rolled','2031-03-12 12:01:00.000549','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":90,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',94,'pig.banked','2031-03-12 12:01:00.000553','{"seat":2,"points":2,"arguments":{},"sides":0,"faces":[],"move":91,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',95,'pig.rolled','2031-03-12 12:01:00.000557','{"seat":1,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":92,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',96,'pig.banked','2031-03-12 12:01:00.000562','{"seat":1,"points":2,"arguments":{},"sides":0,"faces":[],"move":93,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',97,'pig.rolled','2031-03-12 12:01:00.000566','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":94,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',98,'pig.banked','2031-03-12 12:01:00.000570','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":95,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',99,'pig.rolled','2031-03-12 12:01:00.000574','{"seat":1,"face":4,"turn_total":4,"arguments":{},"sides":6,"faces":[4],"move":96,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',100,'pig.banked','2031-03-12 12:01:00.000578','{"seat":1,"points":4,"arguments":{},"sides":0,"faces":[],"move":97,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',101,'pig.rolled','2031-03-12 12:01:00.000582','{"seat":2,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":98,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',102,'pig.banked','2031-03-12 12:01:00.000587','{"seat":2,"points":6,"arguments":{},"sides":0,"faces":[],"move":99,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',103,'pig.rolled','2031-03-12 12:01:00.000591','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":100,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',104,'pig.banked','2031-03-12 12:01:00.000595','{"seat":1,"points":6,"arguments":{},"sides":0,"faces":[],"move":101,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',105,'pig.rolled','2031-03-12 12:01:00.000599','{"seat":2,"face":5,"turn_total":5,"arguments":{},"sides":6,"faces":[5],"move":102,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',106,'pig.banked','2031-03-12 12:01:00.000603','{"seat":2,"points":5,"arguments":{},"sides":0,"faces":[],"move":103,"action":"hold","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',107,'pig.rolled','2031-03-12 12:01:00.000608','{"seat":1,"face":6,"turn_total":6,"arguments":{},"sides":6,"faces":[6],"move":104,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',108,'pig.banked','2031-03-12 12:01:00.000608','{"seat":1,"points":6}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d',109,'game_over','2031-03-12 12:01:00.000608','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee',1,'created','2031-03-12 12:01:00.000167','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee',2,'joined','2031-03-12 12:01:00.000175','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee',3,'started','2031-03-12 12:01:00.000175','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee',4,'pig.rolled','2031-03-12 12:01:00.000179','{"seat":2,"face":2,"turn_total":2,"arguments":{},"sides":6,"faces":[2],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',1,'created','2031-03-12 12:01:00.000612','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',2,'joined','2031-03-12 12:01:00.000619','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',3,'started','2031-03-12 12:01:00.000619','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',4,'yacht.rolled','2031-03-12 12:01:00.000638','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,2,4,6,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,2,4,6,6],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',5,'yacht.scored','2031-03-12 12:01:00.000643','{"seat":1,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":2,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',6,'yacht.rolled','2031-03-12 12:01:00.000648','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,5,2,5,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,2,5,2],"move":3,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',7,'yacht.scored','2031-03-12 12:01:00.000653','{"seat":2,"category":"yacht","points":0,"arguments":{"category":"yacht"},"sides":0,"faces":[],"move":4,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',8,'yacht.rolled','2031-03-12 12:01:00.000657','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,1,2,3,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,2,3,4],"move":5,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',9,'yacht.scored','2031-03-12 12:01:00.000661','{"seat":1,"category":"choice","points":15,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":6,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',10,'yacht.rolled','2031-03-12 12:01:00.000666','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,2,1,3,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,2,1,3,4],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',11,'yacht.scored','2031-03-12 12:01:00.000670','{"seat":2,"category":"choice","points":11,"arguments":{"category":"choice"},"sides":0,"faces":[],"move":8,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',12,'yacht.rolled','2031-03-12 12:01:00.000674','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,3,4,3,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,3,4,3,5],"move":9,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',13,'yacht.scored','2031-03-12 12:01:00.000679','{"seat":1,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":10,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',14,'yacht.rolled','2031-03-12 12:01:00.000683','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,3,1,3,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,1,3,5],"move":11,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',15,'yacht.scored','2031-03-12 12:01:00.000687','{"seat":2,"category":"big_straight","points":0,"arguments":{"category":"big_straight"},"sides":0,"faces":[],"move":12,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',16,'yacht.rolled','2031-03-12 12:01:00.000691','{"seat":1,"dice":[1,2,3,4,5],"showing":[4,2,2,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,2,6,3],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',17,'yacht.scored','2031-03-12 12:01:00.000695','{"seat":1,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":14,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',18,'yacht.rolled','2031-03-12 12:01:00.000699','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,6,1,6,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,6,1,6,4],"move":15,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',19,'yacht.scored','2031-03-12 12:01:00.000703','{"seat":2,"category":"little_straight","points":0,"arguments":{"category":"little_straight"},"sides":0,"faces":[],"move":16,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',20,'yacht.rolled','2031-03-12 12:01:00.000707','{"seat":1,"dice":[1,2,3,4,5],"showing":[4,3,4,2,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,3,4,2,4],"move":17,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',21,'yacht.scored','2031-03-12 12:01:00.000711','{"seat":1,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":18,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',22,'yacht.rolled','2031-03-12 12:01:00.000716','{"seat":2,"dice":[1,2,3,4,5],"showing":[4,2,6,1,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,6,1,3],"move":19,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',23,'yacht.scored','2031-03-12 12:01:00.000720','{"seat":2,"category":"four_of_a_kind","points":0,"arguments":{"category":"four_of_a_kind"},"sides":0,"faces":[],"move":20,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',24,'yacht.rolled','2031-03-12 12:01:00.000724','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,3,4,6,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,4,6,1],"move":21,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',25,'yacht.scored','2031-03-12 12:01:00.000728','{"seat":1,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":22,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',26,'yacht.rolled','2031-03-12 12:01:00.000732','{"seat":2,"dice":[1,2,3,4,5],"showing":[5,1,2,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,1,2,4,5],"move":23,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',27,'yacht.scored','2031-03-12 12:01:00.000737','{"seat":2,"category":"full_house","points":0,"arguments":{"category":"full_house"},"sides":0,"faces":[],"move":24,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',28,'yacht.rolled','2031-03-12 12:01:00.000741','{"seat":1,"dice":[1,2,3,4,5],"showing":[6,6,3,1,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,6,3,1,6],"move":25,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',29,'yacht.scored','2031-03-12 12:01:00.000745','{"seat":1,"category":"sixes","points":18,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":26,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',30,'yacht.rolled','2031-03-12 12:01:00.000749','{"seat":2,"dice":[1,2,3,4,5],"showing":[1,4,4,3,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,4,4,3,4],"move":27,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',31,'yacht.scored','2031-03-12 12:01:00.000753','{"seat":2,"category":"sixes","points":0,"arguments":{"category":"sixes"},"sides":0,"faces":[],"move":28,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',32,'yacht.rolled','2031-03-12 12:01:00.000757','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,2,6,4,5],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,2,6,4,5],"move":29,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',33,'yacht.scored','2031-03-12 12:01:00.000761','{"seat":1,"category":"fives","points":5,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":30,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',34,'yacht.rolled','2031-03-12 12:01:00.000765','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,5,5,5,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,5,5,5,3],"move":31,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',35,'yacht.scored','2031-03-12 12:01:00.000769','{"seat":2,"category":"fives","points":15,"arguments":{"category":"fives"},"sides":0,"faces":[],"move":32,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',36,'yacht.rolled','2031-03-12 12:01:00.000773','{"seat":1,"dice":[1,2,3,4,5],"showing":[4,2,4,2,6],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,2,4,2,6],"move":33,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',37,'yacht.scored','2031-03-12 12:01:00.000778','{"seat":1,"category":"fours","points":8,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":34,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',38,'yacht.rolled','2031-03-12 12:01:00.000782','{"seat":2,"dice":[1,2,3,4,5],"showing":[3,5,1,5,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[3,5,1,5,3],"move":35,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',39,'yacht.scored','2031-03-12 12:01:00.000786','{"seat":2,"category":"fours","points":0,"arguments":{"category":"fours"},"sides":0,"faces":[],"move":36,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',40,'yacht.rolled','2031-03-12 12:01:00.000790','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,5,1,5,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,5,1,5,1],"move":37,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',41,'yacht.scored','2031-03-12 12:01:00.000795','{"seat":1,"category":"threes","points":0,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":38,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',42,'yacht.rolled','2031-03-12 12:01:00.000799','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,3,1,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,3,1,3,2],"move":39,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',43,'yacht.scored','2031-03-12 12:01:00.000803','{"seat":2,"category":"threes","points":6,"arguments":{"category":"threes"},"sides":0,"faces":[],"move":40,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',44,'yacht.rolled','2031-03-12 12:01:00.000807','{"seat":1,"dice":[1,2,3,4,5],"showing":[2,2,4,3,2],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,2,4,3,2],"move":41,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',45,'yacht.scored','2031-03-12 12:01:00.000811','{"seat":1,"category":"twos","points":6,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":42,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',46,'yacht.rolled','2031-03-12 12:01:00.000816','{"seat":2,"dice":[1,2,3,4,5],"showing":[2,6,5,1,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[2,6,5,1,3],"move":43,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',47,'yacht.scored','2031-03-12 12:01:00.000820','{"seat":2,"category":"twos","points":2,"arguments":{"category":"twos"},"sides":0,"faces":[],"move":44,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',48,'yacht.rolled','2031-03-12 12:01:00.000824','{"seat":1,"dice":[1,2,3,4,5],"showing":[4,5,6,5,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[4,5,6,5,3],"move":45,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',49,'yacht.scored','2031-03-12 12:01:00.000828','{"seat":1,"category":"ones","points":0,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":46,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',50,'yacht.rolled','2031-03-12 12:01:00.000832','{"seat":2,"dice":[1,2,3,4,5],"showing":[6,6,1,2,1],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[6,6,1,2,1],"move":47,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',51,'yacht.scored','2031-03-12 12:01:00.000837','{"seat":2,"category":"ones","points":2,"arguments":{"category":"ones"},"sides":0,"faces":[],"move":48,"action":"score","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe79636ccf4ed375a824ddae',52,'game_over','2031-03-12 12:01:00.000837','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe796e43064335bda9ce1a88',1,'created','2031-03-12 12:01:00.000623','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe796e43064335bda9ce1a88',2,'joined','2031-03-12 12:01:00.000630','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe796e43064335bda9ce1a88',3,'started','2031-03-12 12:01:00.000630','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe796e43064335bda9ce1a88',4,'yacht.rolled','2031-03-12 12:01:00.000634','{"seat":1,"dice":[1,2,3,4,5],"showing":[5,4,6,1,4],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[5,4,6,1,4],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',1,'created','2031-03-12 12:01:00.000842','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',2,'joined','2031-03-12 12:01:00.000849','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',3,'started','2031-03-12 12:01:00.000849','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',4,'liars_dice.rolled','2031-03-12 12:01:00.000869','{"seat":1,"cups":[[5,3,2,5,6],[4,4,6,3,6]],"arguments":{},"sides":6,"faces":[5,3,2,5,6,4,4,6,3,6],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',5,'liars_dice.raised','2031-03-12 12:01:00.000873','{"seat":1,"quantity":10,"face":6,"arguments":{"quantity":10,"face":6},"sides":0,"faces":[],"move":2,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',6,'liars_dice.challenged','2031-03-12 12:01:00.000877','{"seat":2,"shown":{"bid":{"seat":1,"quantity":10,"face":6},"cups":[[5,3,2,5,6],[4,4,6,3,6]],"found":3,"loser":1},"arguments":{},"sides":0,"faces":[],"move":3,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',7,'liars_dice.lost_die','2031-03-12 12:01:00.000877','{"seat":1,"left":4}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',8,'liars_dice.rolled','2031-03-12 12:01:00.000881','{"seat":1,"cups":[[6,5,4,5],[5,3,1,2,2]],"arguments":{},"sides":6,"faces":[6,5,4,5,5,3,1,2,2],"move":4,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',9,'liars_dice.raised','2031-03-12 12:01:00.000885','{"seat":1,"quantity":9,"face":6,"arguments":{"quantity":9,"face":6},"sides":0,"faces":[],"move":5,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',10,'liars_dice.challenged','2031-03-12 12:01:00.000889','{"seat":2,"shown":{"bid":{"seat":1,"quantity":9,"face":6},"cups":[[6,5,4,5],[5,3,1,2,2]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":6,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',11,'liars_dice.lost_die','2031-03-12 12:01:00.000889','{"seat":1,"left":3}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',12,'liars_dice.rolled','2031-03-12 12:01:00.000893','{"seat":1,"cups":[[1,6,2],[3,4,1,4,1]],"arguments":{},"sides":6,"faces":[1,6,2,3,4,1,4,1],"move":7,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',13,'liars_dice.raised','2031-03-12 12:01:00.000897','{"seat":1,"quantity":8,"face":6,"arguments":{"quantity":8,"face":6},"sides":0,"faces":[],"move":8,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',14,'liars_dice.challenged','2031-03-12 12:01:00.000901','{"seat":2,"shown":{"bid":{"seat":1,"quantity":8,"face":6},"cups":[[1,6,2],[3,4,1,4,1]],"found":4,"loser":1},"arguments":{},"sides":0,"faces":[],"move":9,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',15,'liars_dice.lost_die','2031-03-12 12:01:00.000901','{"seat":1,"left":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',16,'liars_dice.rolled','2031-03-12 12:01:00.000905','{"seat":1,"cups":[[5,4],[3,4,4,1,3]],"arguments":{},"sides":6,"faces":[5,4,3,4,4,1,3],"move":10,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',17,'liars_dice.raised','2031-03-12 12:01:00.000909','{"seat":1,"quantity":7,"face":6,"arguments":{"quantity":7,"face":6},"sides":0,"faces":[],"move":11,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',18,'liars_dice.challenged','2031-03-12 12:01:00.000913','{"seat":2,"shown":{"bid":{"seat":1,"quantity":7,"face":6},"cups":[[5,4],[3,4,4,1,3]],"found":1,"loser":1},"arguments":{},"sides":0,"faces":[],"move":12,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',19,'liars_dice.lost_die','2031-03-12 12:01:00.000913','{"seat":1,"left":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',20,'liars_dice.rolled','2031-03-12 12:01:00.000917','{"seat":1,"cups":[[1],[5,3,2,6,3]],"arguments":{},"sides":6,"faces":[1,5,3,2,6,3],"move":13,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',21,'liars_dice.raised','2031-03-12 12:01:00.000921','{"seat":1,"quantity":6,"face":6,"arguments":{"quantity":6,"face":6},"sides":0,"faces":[],"move":14,"action":"bid","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',22,'liars_dice.challenged','2031-03-12 12:01:00.000927','{"seat":2,"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[5,3,2,6,3]],"found":2,"loser":1},"arguments":{},"sides":0,"faces":[],"move":15,"action":"challenge","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',23,'liars_dice.lost_die','2031-03-12 12:01:00.000927','{"seat":1,"left":0}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a493743fb22fb8462aac2',24,'game_over','2031-03-12 12:01:00.000927','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef',1,'created','2031-03-12 12:01:00.000853','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef',2,'joined','2031-03-12 12:01:00.000860','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef',3,'started','2031-03-12 12:01:00.000860','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef',4,'liars_dice.rolled','2031-03-12 12:01:00.000865','{"seat":1,"cups":[[1,6,2,4,6],[4,2,3,2,2]],"arguments":{},"sides":6,"faces":[1,6,2,4,6,4,2,3,2,2],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',1,'created','2031-03-12 12:01:00.000947','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',2,'joined','2031-03-12 12:01:00.000954','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',3,'started','2031-03-12 12:01:00.000954','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',4,'rolled','2031-03-12 12:01:00.000958','{"seat":1,"die":null,"faces":[5],"score":5,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',5,'rolled','2031-03-12 12:01:00.000962','{"seat":2,"die":null,"faces":[6],"score":6,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',6,'extra_roll','2031-03-12 12:01:00.000962','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',7,'rolled','2031-03-12 12:01:00.000967','{"seat":2,"die":null,"faces":[5],"score":11,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',8,'rolled','2031-03-12 12:01:00.000972','{"seat":1,"die":null,"faces":[4],"score":9,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',9,'rolled','2031-03-12 12:01:00.000976','{"seat":2,"die":null,"faces":[5],"score":16,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',10,'rolled','2031-03-12 12:01:00.000980','{"seat":1,"die":null,"faces":[6],"score":15,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',11,'extra_roll','2031-03-12 12:01:00.000980','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',12,'rolled','2031-03-12 12:01:00.000984','{"seat":1,"die":null,"faces":[4],"score":19,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',13,'rolled','2031-03-12 12:01:00.000988','{"seat":2,"die":null,"faces":[5],"score":21,"move":8,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',14,'rolled','2031-03-12 12:01:00.000993','{"seat":1,"die":null,"faces":[4],"score":23,"move":9,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',15,'rolled','2031-03-12 12:01:00.000997','{"seat":2,"die":null,"faces":[6],"score":27,"move":10,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',16,'extra_roll','2031-03-12 12:01:00.000997','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',17,'rolled','2031-03-12 12:01:00.001001','{"seat":2,"die":null,"faces":[2],"score":29,"move":11,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',18,'rolled','2031-03-12 12:01:00.001005','{"seat":1,"die":null,"faces":[4],"score":27,"move":12,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',19,'rolled','2031-03-12 12:01:00.001009','{"seat":2,"die":null,"faces":[2],"score":31,"move":13,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',20,'rolled','2031-03-12 12:01:00.001013','{"seat":1,"die":null,"faces":[2],"score":29,"move":14,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',21,'rolled','2031-03-12 12:01:00.001017','{"seat":2,"die":null,"faces":[2],"score":33,"move":15,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',22,'rolled','2031-03-12 12:01:00.001021','{"seat":1,"die":null,"faces":[1],"score":30,"move":16,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',23,'rolled','2031-03-12 12:01:00.001025','{"seat":2,"die":null,"faces":[5],"score":38,"move":17,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',24,'rolled','2031-03-12 12:01:00.001029','{"seat":1,"die":null,"faces":[4],"score":34,"move":18,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',25,'rolled','2031-03-12 12:01:00.001033','{"seat":2,"die":null,"faces":[3],"score":41,"move":19,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',26,'rolled','2031-03-12 12:01:00.001037','{"seat":1,"die":null,"faces":[2],"score":36,"move":20,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',27,'rolled','2031-03-12 12:01:00.001041','{"seat":2,"die":null,"faces":[5],"score":46,"move":21,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',28,'rolled','2031-03-12 12:01:00.001045','{"seat":1,"die":null,"faces":[4],"score":40,"move":22,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',29,'rolled','2031-03-12 12:01:00.001049','{"seat":2,"die":null,"faces":[6],"score":52,"move":23,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',30,'completed','2031-03-12 12:01:00.001049','{"seat":2,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',31,'rolled','2031-03-12 12:01:00.001053','{"seat":1,"die":null,"faces":[1],"score":41,"move":24,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',32,'rolled','2031-03-12 12:01:00.001057','{"seat":1,"die":null,"faces":[1],"score":42,"move":25,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',33,'penalty','2031-03-12 12:01:00.001057','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',34,'turn_skipped','2031-03-12 12:01:00.001057','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',35,'rolled','2031-03-12 12:01:00.001061','{"seat":1,"die":null,"faces":[2],"score":44,"move":26,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',36,'rolled','2031-03-12 12:01:00.001065','{"seat":1,"die":null,"faces":[1],"score":45,"move":27,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',37,'rolled','2031-03-12 12:01:00.001069','{"seat":1,"die":null,"faces":[1],"score":46,"move":28,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',38,'penalty','2031-03-12 12:01:00.001069','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',39,'turn_skipped','2031-03-12 12:01:00.001069','{"seat":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',40,'rolled','2031-03-12 12:01:00.001074','{"seat":1,"die":null,"faces":[4],"score":50,"move":29,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',41,'completed','2031-03-12 12:01:00.001074','{"seat":1,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb',42,'game_over','2031-03-12 12:01:00.001074','{"winner_seat":2,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b4079eb593a47fa971ba4',1,'created','2031-03-12 12:01:00.001092','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b4079eb593a47fa971ba4',2,'started','2031-03-12 12:01:00.001092','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',1,'created','2031-03-12 12:01:00.001113','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',2,'joined','2031-03-12 12:01:00.001121','{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',3,'started','2031-03-12 12:01:00.001121','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',4,'resigned','2031-03-12 12:01:00.001126','{"seat":2,"move":1,"action":"resign","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',5,'game_over','2031-03-12 12:01:00.001126','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b589c7bca431b63770668',6,'voided','2031-03-12 12:01:00.001133','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',1,'created','2031-03-12 12:01:00.001142','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',2,'started','2031-03-12 12:01:00.001142','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',3,'rolled','2031-03-12 12:01:00.001146','{"seat":1,"die":1,"faces":[1],"score":null,"move":1,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',4,'rolled','2031-03-12 12:01:00.001150','{"seat":1,"die":2,"faces":[2],"score":null,"move":2,"action":"roll","client_seed":"7","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',5,'rolled','2031-03-12 12:01:00.001156','{"seat":1,"die":3,"faces":[3],"score":6,"move":3,"action":"roll","client_seed":"3","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',6,'achievement','2031-03-12 12:01:00.001156','{"user_id":"06dc4f582af00bc436b6af1996f44f8d","achievement":"staircase"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619',7,'game_over','2031-03-12 12:01:00.001156','{"winner_seat":1,"score":6,"outcome":"ascending","personal_best":false}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',1,'created','2031-03-12 12:01:00.001176','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',2,'started','2031-03-12 12:01:00.001176','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',3,'rolled','2031-03-12 12:01:00.001181','{"seat":2,"die":null,"faces":[1],"score":1,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',4,'rolled','2031-03-12 12:01:00.001185','{"seat":1,"die":null,"faces":[4],"score":4,"move":2,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',5,'rolled','2031-03-12 12:01:00.001189','{"seat":2,"die":null,"faces":[1],"score":2,"move":3,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',6,'penalty','2031-03-12 12:01:00.001189','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',7,'rolled','2031-03-12 12:01:00.001193','{"seat":1,"die":null,"faces":[6],"score":10,"move":4,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',8,'completed','2031-03-12 12:01:00.001193','{"seat":1,"rank":1}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',9,'turn_skipped','2031-03-12 12:01:00.001193','{"seat":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',10,'rolled','2031-03-12 12:01:00.001198','{"seat":2,"die":null,"faces":[2],"score":4,"move":5,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',11,'rolled','2031-03-12 12:01:00.001202','{"seat":2,"die":null,"faces":[1],"score":5,"move":6,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',12,'rolled','2031-03-12 12:01:00.001207','{"seat":2,"die":null,"faces":[5],"score":10,"move":7,"action":"turn","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',13,'completed','2031-03-12 12:01:00.001207','{"seat":2,"rank":2}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',14,'achievement','2031-03-12 12:01:00.001207','{"user_id":"06dc4f5bbe7b8c126bfb2d5c13ff99a2","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',15,'achievement','2031-03-12 12:01:00.001207','{"user_id":"06dc4f5bbe7b8c126bfb2d5c13ff99a2","achievement":"first_win"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',16,'achievement','2031-03-12 12:01:00.001207','{"user_id":"06dc4f5bbe7b90eb02585d142b442e13","achievement":"first_game"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9',17,'game_over','2031-03-12 12:01:00.001207','{"winner_seat":1,"score":null,"outcome":null,"personal_best":null}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bba2a09a6b6ae79c0910d',1,'created','2031-03-12 12:01:00.001213','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bba2a09a6b6ae79c0910d',2,'started','2031-03-12 12:01:00.001213','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bba2a09a6b6ae79c0910d',3,'yacht.rolled','2031-03-12 12:01:00.001217','{"seat":1,"dice":[1,2,3,4,5],"showing":[1,5,2,6,3],"arguments":{"dice":[1,2,3,4,5]},"sides":6,"faces":[1,5,2,6,3],"move":1,"action":"roll","client_seed":"","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bc4c920c30fc3381ef69d',1,'created','2031-03-12 12:01:00.001224','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bc4c920c30fc3381ef69d',2,'started','2031-03-12 12:01:00.001224','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bc4c920c30fc3381ef69d',3,'rolled','2031-03-12 12:01:00.001266','{"seat":1,"die":2,"faces":[3],"score":null,"move":1,"action":"roll","client_seed":"mine","by":"player"}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bcba7f8055946532d0f03',1,'created','2031-03-12 12:01:00.001231','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bcba7f8055946532d0f03',2,'started','2031-03-12 12:01:00.001231','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bd3050ab954de32dfc327',1,'created','2031-03-12 12:01:00.001238','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bd3050ab954de32dfc327',2,'started','2031-03-12 12:01:00.001238','{"order":[1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bda69795f58e6c035c9dd',1,'created','2031-03-12 12:01:00.001245','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bda69795f58e6c035c9dd',2,'started','2031-03-12 12:01:00.001245','{"order":[1,2]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7be1de059f4d9db72605e6',1,'created','2031-03-12 12:01:00.001252','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7be1de059f4d9db72605e6',2,'started','2031-03-12 12:01:00.001252','{"order":[2,1,3]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7be89eaf1a7fece8daca14',1,'created','2031-03-12 12:01:00.001257','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bf683da83e16cded75130',1,'created','2031-03-12 12:01:00.001273','{}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bf683da83e16cded75130',2,'started','2031-03-12 12:01:00.001273','{"order":[2,1]}',NULL);
INSERT INTO "events" VALUES('06dc4f5bbe7bf683da83e16cded75130',3,'rolled','2031-03-12 12:01:00.001277','{"seat":2,"die":null,"faces":[2],"score":2,"move":1,"action":"turn","client_seed":"","by":"player"}',NULL);
CREATE TABLE external_ids (
	club_id VARCHAR NOT NULL, 
	external_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	CONSTRAINT pk_external_ids PRIMARY KEY (club_id, external_id), 
	CONSTRAINT fk_external_ids_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_external_ids_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "external_ids" VALUES('06dc4f5bbe7aa22404578d17b80f023d','chat:1','06dc4f5bbe7aac5bca9ba034ddf8bb00');
INSERT INTO "external_ids" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf','ann','06dc4f5bbe7b8c126bfb2d5c13ff99a2');
INSERT INTO "external_ids" VALUES('06dc4f5bbe7b878f013bb8a33fea0ebf','ben','06dc4f5bbe7b90eb02585d142b442e13');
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
	turn_user_id VARCHAR, kind_version INTEGER DEFAULT '1' NOT NULL, club_id VARCHAR, tournament_id VARCHAR, names VARCHAR, start_without_host BOOLEAN DEFAULT 0 NOT NULL, declined VARCHAR, kicked VARCHAR, started_at DATETIME, on_show BOOLEAN DEFAULT 0 NOT NULL, notice VARCHAR, restore_pending BOOLEAN DEFAULT 0 NOT NULL, private_results BOOLEAN DEFAULT 0 NOT NULL, withheld_seats VARCHAR, reference VARCHAR, clocks VARCHAR, failures INTEGER DEFAULT '0' NOT NULL, bot_level VARCHAR DEFAULT 'normal' NOT NULL, practice BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES users (id)
);
INSERT INTO "games" VALUES('06dc4f582af017603e7f643a7e35b9cd','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'BC91ACF791D340C90D1B00751EA01AB62FBC70CCC6048196FF30EEDC7EE9EEB2',NULL,NULL,'2031-03-12 12:00:00.000023','06dc4f582af00bc436b6af1996f44f8d','finished','{"dice":[6,5,4],"spares":0,"score":120,"outcome":"descending"}',3,9,NULL,'2031-03-12 12:00:00.000039',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000024',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f582af02fdec90a98a7b39dd443','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'85745A612E78AFC25F3C032AEA056477CAB63F0A8323453073A7E924D56E1E6D','HPT5N8Z4',NULL,'2031-03-12 12:00:00.000047','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[2,1],"current":null,"runners":[[12,5,0,false,"finished"],[12,5,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',10,23,NULL,'2031-03-12 12:01:00.000108','06dc4f5bbe77708f5f6403867b348b5d',0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:00:00.000052',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe77708f5f6403867b348b5d','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'8EC10B0E8700C9C8B931417AFE1E40F928570C52BAC183B9970B8BCD1F8DB5A3','5F3QYWF7','["06dc4f582af00bc436b6af1996f44f8d", "06dc4f582af0115ca9cd190a4a3f0fc8"]','2031-03-12 12:01:00.000112','06dc4f582af00bc436b6af1996f44f8d','waiting',NULL,0,1,'2031-03-13 12:01:00.000112',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe77752506979c8eaf92b69f','three_dice','{"dice":3,"sides":6,"max_rolls":5,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',0,X'7721E62ACE3C5FDE95267DFCA8C720A9448E1DD8C432B69EE7CEC578C32481F7',NULL,NULL,'2031-03-12 12:01:00.000117','06dc4f582af00bc436b6af1996f44f8d','active','{"dice":[3,1,null],"spares":2,"score":null,"outcome":null}',2,4,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000118',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7783348380f8bff55a3811','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'C10BDE49FF2C5D10E877099D36050061F7E91155F9AE6F19950E187A0A913C8A','SKHZG98E',NULL,'2031-03-12 12:01:00.000131','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1,2],"current":2,"runners":[[2,2,0,true,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',3,7,'2031-03-12 12:02:00.000151',NULL,NULL,0,'06dc4f582af0115ca9cd190a4a3f0fc8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000136',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d','pig','{"target":100}',2,0,'online',60,'private',1,X'894C84121779AAA5C446DD13D5367BDF9F9F61FEC5C27031F11C33CC733000CE','ZNX3STCQ',NULL,'2031-03-12 12:01:00.000155','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[1,2],"seat":1,"scores":[103,93],"out":[],"resigned":[],"over":true,"turn_total":0,"last_face":6}',104,109,NULL,'2031-03-12 12:01:00.000607',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000160',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee','pig','{"target":100}',2,0,'online',60,'private',1,X'D3DA9A329203216CC65EE40787059AC5B009FC091E6E693C6BA58A47D0393C75','4XET3FJP',NULL,'2031-03-12 12:01:00.000166','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[2,1],"seat":2,"scores":[0,0],"out":[],"resigned":[],"over":false,"turn_total":2,"last_face":2}',1,4,'2031-03-12 12:02:00.000178',NULL,NULL,0,'06dc4f582af0115ca9cd190a4a3f0fc8',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000172',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe79636ccf4ed375a824ddae','yacht','{}',2,0,'online',60,'private',1,X'56E38F4E0E89582EA9C25F7DB113F013E8C5713F0CF45825334E13EE76CD73C7','MTANAEBR',NULL,'2031-03-12 12:01:00.000611','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[1,2],"seat":1,"scores":[52,36],"out":[],"resigned":[],"over":true,"dice":[6,6,1,2,1],"rolls_left":0,"cards":[{"ones":0,"twos":6,"threes":0,"fours":8,"fives":5,"sixes":18,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":15,"yacht":0},{"ones":2,"twos":2,"threes":6,"fours":0,"fives":15,"sixes":0,"full_house":0,"four_of_a_kind":0,"little_straight":0,"big_straight":0,"choice":11,"yacht":0}]}',48,52,NULL,'2031-03-12 12:01:00.000836',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000616',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe796e43064335bda9ce1a88','yacht','{}',2,0,'online',60,'private',1,X'0FBAEFBE616253B85B70A3524FB9CD9410A6E5A885B98D07B4C2CEF37BA15C3E','94TD8KXA',NULL,'2031-03-12 12:01:00.000622','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1,2],"seat":1,"scores":[0,0],"out":[],"resigned":[],"over":false,"dice":[5,4,6,1,4],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null},{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}',1,4,'2031-03-12 12:02:00.000633',NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000627',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7a493743fb22fb8462aac2','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'897156E8C9D13FB79B32C801ECBE0CA323937F3083CBC25AC12C17200BD351FC','GVXWSENT',NULL,'2031-03-12 12:01:00.000841','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[1,2],"seat":1,"scores":[0,5],"out":[1],"resigned":[],"over":true,"cups":[],"bid":null,"bids":[],"shown":{"bid":{"seat":1,"quantity":6,"face":6},"cups":[[1],[5,3,2,6,3]],"found":2,"loser":1},"voided":false}',15,24,NULL,'2031-03-12 12:01:00.000926',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000846',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef','liars_dice','{"dice":5,"wild_face":1}',2,0,'online',60,'private',1,X'8633FEB61430C08238AD787E4EE9C8B348861EDE7D6C3B8FEF4FE2FCF665007D','2YRP8XA4',NULL,'2031-03-12 12:01:00.000852','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1,2],"seat":1,"scores":[5,5],"out":[],"resigned":[],"over":false,"cups":[[1,6,2,4,6],[4,2,3,2,2]],"bid":null,"bids":[],"shown":null,"voided":false}',1,4,'2031-03-12 12:02:00.000864',NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000857',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'private',1,X'C9DD766300C096361DFA7E27CABC68B6FFF098238BC30C753F2EB0762E3FB1A5','46F9Y6AX',NULL,'2031-03-12 12:01:00.000946','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[1,2],"current":null,"runners":[[50,17,0,false,"finished"],[52,12,0,false,"finished"]],"finishers":[2,1],"resigners":[]}',29,42,NULL,'2031-03-12 12:01:00.001073',NULL,0,NULL,1,'06dc4f5bbe7aa22404578d17b80f023d',NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.000951',0,NULL,0,1,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7b4079eb593a47fa971ba4','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'public',1,X'5BD141170E28E4BBBCC916AA9BB315BBE0B0CCF8C8087AF6B2B3A60BE3BD9538',NULL,NULL,'2031-03-12 12:01:00.001088','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,'2031-03-12 12:02:00.001091',NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,'06dc4f5bbe7aa22404578d17b80f023d','06dc4f5bbe7b361fc394fb53f812d080',NULL,0,NULL,NULL,'2031-03-12 12:01:00.001089',1,NULL,0,1,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7b589c7bca431b63770668','pig','{"target":100}',2,0,'online',60,'private',1,X'012082994AB2061904C17C585D0FF4FF063CE3A7BE11EE6856348B5F861F0173','MQA3835J',NULL,'2031-03-12 12:01:00.001112','06dc4f582af00bc436b6af1996f44f8d','finished','{"order":[2,1],"seat":2,"scores":[0,0],"out":[2],"resigned":[2],"over":true,"turn_total":0,"last_face":null}',1,6,NULL,'2031-03-12 12:01:00.001125',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001118',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,1);
INSERT INTO "games" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'02CD5FEFF42FD8E5AE55B736754ABF204BFCB21A3689EE22997EE51E7ED0FE83',NULL,NULL,'2031-03-12 12:01:00.001138','06dc4f582af00bc436b6af1996f44f8d','finished','{"dice":[1,2,3],"spares":0,"score":6,"outcome":"ascending"}',3,7,NULL,'2031-03-12 12:01:00.001155',NULL,0,NULL,1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001139',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',60,'public',1,X'4F632FE8E651B905F1FA80EEFBF7BFFFE8F3E8A50D7541E7FE7A88B26DB9BB9F',NULL,NULL,'2031-03-12 12:01:00.001172','06dc4f5bbe7b8c126bfb2d5c13ff99a2','finished','{"order":[2,1],"current":null,"runners":[[10,2,0,false,"finished"],[10,5,0,false,"finished"]],"finishers":[1,2],"resigners":[]}',7,17,NULL,'2031-03-12 12:01:00.001206',NULL,0,NULL,1,'06dc4f5bbe7b878f013bb8a33fea0ebf',NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001173',0,NULL,0,1,NULL,'order-17',NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bba2a09a6b6ae79c0910d','yacht','{}',1,0,'local',NULL,'private',0,X'1983E47FE53E3555790590C291EE349E76C87439D827CC605735C11DAD5DC4AF',NULL,NULL,'2031-03-12 12:01:00.001210','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1],"seat":1,"scores":[0],"out":[],"resigned":[],"over":false,"dice":[1,5,2,6,3],"rolls_left":2,"cards":[{"ones":null,"twos":null,"threes":null,"fours":null,"fives":null,"sixes":null,"full_house":null,"four_of_a_kind":null,"little_straight":null,"big_straight":null,"choice":null,"yacht":null}]}',1,3,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001211',0,NULL,0,0,NULL,NULL,NULL,0,'best',1,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bc4c920c30fc3381ef69d','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'18A9D3A4138F9BBEC22B79D33E553C0CF842D6CC8494ED28A5EA72254AF5C69D',NULL,NULL,'2031-03-12 12:01:00.001220','06dc4f582af00bc436b6af1996f44f8d','active','{"dice":[null,3,null],"spares":0,"score":null,"outcome":null}',1,3,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001221',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bcba7f8055946532d0f03','three_dice','{"dice":3,"sides":6,"max_rolls":3,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'private',1,X'3EDE785F65BADA11C17B1D10633A1717CC53AE5A8005377F5461F11710AF3B4B',NULL,NULL,'2031-03-12 12:01:00.001227','06dc4f582af00bc436b6af1996f44f8d','active','{"dice":[null,null,null],"spares":0,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001228',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bd3050ab954de32dfc327','three_dice','{"dice":4,"sides":6,"max_rolls":6,"ascending":"sum","descending":"product","winning_score":1}',1,0,'local',NULL,'public',0,X'1F924D0319DB3FBBB3623F23F2909CC0213DA9005CE1C4B68CAE49EA017B916E',NULL,NULL,'2031-03-12 12:01:00.001235','06dc4f582af00bc436b6af1996f44f8d','active','{"dice":[null,null,null,null],"spares":2,"score":null,"outcome":null}',0,2,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001236',1,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bda69795f58e6c035c9dd','race','{"target":50,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'9F01481AA6CA8E7F4CFC2ABCADC08DC67C14847B0BB546E59720259ADB4A7140',NULL,NULL,'2031-03-12 12:01:00.001242','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[1,2],"current":1,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001243',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7be1de059f4d9db72605e6','race','{"target":12,"dice":1,"sides":8,"bonus_face":8,"penalty_face":null,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',3,0,'local',NULL,'private',0,X'718CC2F1A9DD2DCBCFF5D62A27F3F4CDCF84CB20C8867BB2E6F4F9E1DC284AA2',NULL,NULL,'2031-03-12 12:01:00.001249','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[2,1,3],"current":2,"runners":[[0,0,0,false,"playing"],[0,0,0,false,"playing"],[0,0,0,false,"playing"]],"finishers":[],"resigners":[]}',0,2,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001250',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7be89eaf1a7fece8daca14','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'online',3600,'public',0,X'139F0C7C889FC71CFD18A083C737D4F43514F46B23AF70A983F0D1F9381BAA3A','YBEVBY6V',NULL,'2031-03-12 12:01:00.001256','06dc4f582af00bc436b6af1996f44f8d','waiting',NULL,0,1,'2031-03-13 12:01:00.001256',NULL,NULL,1,NULL,1,NULL,NULL,NULL,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
INSERT INTO "games" VALUES('06dc4f5bbe7bf683da83e16cded75130','race','{"target":20,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',2,0,'local',NULL,'private',0,X'F213C721D3E6D35ABCF5FF0358797600CC08419EDDA8413E4E1891B71A18729E',NULL,NULL,'2031-03-12 12:01:00.001270','06dc4f582af00bc436b6af1996f44f8d','active','{"order":[2,1],"current":1,"runners":[[0,0,0,false,"playing"],[2,1,0,false,"playing"]],"finishers":[],"resigners":[]}',1,3,NULL,NULL,NULL,0,'06dc4f582af00bc436b6af1996f44f8d',1,NULL,NULL,NULL,0,NULL,NULL,'2031-03-12 12:01:00.001271',0,NULL,0,0,NULL,NULL,NULL,0,'normal',0,0);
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
INSERT INTO "invitations" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe77708f5f6403867b348b5d');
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
INSERT INTO "league_days" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af00bc436b6af1996f44f8d','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race','2031-03-12',4);
INSERT INTO "league_days" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht','2031-03-12',2);
INSERT INTO "league_days" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','race','2031-03-12',1);
INSERT INTO "league_days" VALUES('06dc4f5bbe7b90eb02585d142b442e13','race','2031-03-12',1);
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
INSERT INTO "logins" VALUES('06dc4f582af00c647e9ae0488bc32efc','06dc4f582af00bc436b6af1996f44f8d','2031-06-10 12:00:00.000013',NULL);
INSERT INTO "logins" VALUES('06dc4f582af012123cf0f510509e3e3e','06dc4f582af0115ca9cd190a4a3f0fc8','2031-06-10 12:00:00.000019',NULL);
INSERT INTO "logins" VALUES('06dc4f5bbe7aadc35ddc809a77cdeb9a','06dc4f5bbe7aac5bca9ba034ddf8bb00','2031-03-13 12:01:00.000941','06dc4f5bbe7aab460ce16f718a488fd7');
INSERT INTO "logins" VALUES('06dc4f5bbe7b8d58821bd3288c487bae','06dc4f5bbe7b8c126bfb2d5c13ff99a2','2031-03-13 12:01:00.001165','06dc4f5bbe7b8bead0e3d6b243a4adc5');
INSERT INTO "logins" VALUES('06dc4f5bbe7b91348a08887d1c60d69f','06dc4f5bbe7b90eb02585d142b442e13','2031-03-13 12:01:00.001169','06dc4f5bbe7b8bead0e3d6b243a4adc5');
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
INSERT INTO "matches" VALUES('06dc4f5bbe7b361fc394fb53f812d080',0,'06dc4f582af00bc436b6af1996f44f8d','06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7b4079eb593a47fa971ba4',0,0,NULL);
CREATE TABLE members (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	timeouts INTEGER NOT NULL, 
	unfinished BOOLEAN NOT NULL, kind VARCHAR DEFAULT '' NOT NULL, ending VARCHAR DEFAULT '' NOT NULL, absent BOOLEAN, rated_on VARCHAR, rating FLOAT, deviation FLOAT, rating_after FLOAT, deviation_after FLOAT, 
	CONSTRAINT pk_members PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_members_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('06dc4f582af017603e7f643a7e35b9cd','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'three_dice','finished',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f582af02fdec90a98a7b39dd443','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'race','finished',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f582af02fdec90a98a7b39dd443','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe77708f5f6403867b348b5d','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe77752506979c8eaf92b69f','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'three_dice','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7783348380f8bff55a3811','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7783348380f8bff55a3811','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,1,'race','',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'pig','finished',NULL,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe779bd86d2b0ba1c19eb98d','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'pig','finished',0,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'pig','',NULL,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe77a66bfa62acb0d683d8ee','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,1,'pig','',0,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe79636ccf4ed375a824ddae','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'yacht','finished',NULL,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe79636ccf4ed375a824ddae','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'yacht','finished',0,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe796e43064335bda9ce1a88','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'yacht','',NULL,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe796e43064335bda9ce1a88','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,1,'yacht','',0,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7a493743fb22fb8462aac2','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'liars_dice','finished',NULL,'2031-03-12',1500.0,70.0,1.48750983581338232395e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe7a493743fb22fb8462aac2','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'liars_dice','finished',0,'2031-03-12',1500.0,70.0,1.51249016418661767604e+03,68.9419741419647);
INSERT INTO "members" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'liars_dice','',NULL,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7a541529ca9c2b21c34eef','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,1,'liars_dice','',0,'2031-03-12',1500.0,70.0,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'race','finished',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7ab2b8d961e7531ec261fb','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7b4079eb593a47fa971ba4','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7b4079eb593a47fa971ba4','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7b589c7bca431b63770668','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'pig','finished',NULL,'2031-03-12',1.51249016418661767604e+03,68.9419741419647,1.52387774702152728424e+03,6.79313578882979243181e+01);
INSERT INTO "members" VALUES('06dc4f5bbe7b589c7bca431b63770668','06dc4f582af0115ca9cd190a4a3f0fc8',2,0,0,'pig','finished',0,'2031-03-12',1.48750983581338232395e+03,68.9419741419647,1.47612225297847271575e+03,6.79313578882979243181e+01);
INSERT INTO "members" VALUES('06dc4f5bbe7b72ae7ddae6adcd1a0619','06dc4f582af00bc436b6af1996f44f8d',1,0,0,'three_dice','finished',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9','06dc4f5bbe7b8c126bfb2d5c13ff99a2',1,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7b94a6f2f2119ace9b24b9','06dc4f5bbe7b90eb02585d142b442e13',2,0,0,'race','finished',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bba2a09a6b6ae79c0910d','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'yacht','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bc4c920c30fc3381ef69d','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'three_dice','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bcba7f8055946532d0f03','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'three_dice','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bd3050ab954de32dfc327','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'three_dice','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bda69795f58e6c035c9dd','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7be1de059f4d9db72605e6','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7be89eaf1a7fece8daca14','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('06dc4f5bbe7bf683da83e16cded75130','06dc4f582af00bc436b6af1996f44f8d',1,0,1,'race','',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE nodes (
	id VARCHAR NOT NULL, 
	seen_at DATETIME NOT NULL, 
	editions VARCHAR NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('36ed58d8d598d93a','2031-03-12 12:01:00.001390','[["three_dice", 1], ["race", 1], ["liars_dice", 1], ["pig", 1], ["yacht", 1]]');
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
INSERT INTO "presence" VALUES('06dc4f582af00bc436b6af1996f44f8d','36ed58d8d598d93a');
INSERT INTO "presence" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','36ed58d8d598d93a');
INSERT INTO "presence" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','36ed58d8d598d93a');
INSERT INTO "presence" VALUES('06dc4f5bbe7b90eb02585d142b442e13','36ed58d8d598d93a');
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
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f582af017603e7f643a7e35b9cd','three_dice',NULL,'2031-03-12 12:00:00.000025',1,'2031-03-12 12:00:00.000039',120,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f582af02fdec90a98a7b39dd443','race',NULL,'2031-03-12 12:00:00.000053',1,'2031-03-12 12:01:00.000108',12,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7783348380f8bff55a3811','race',NULL,'2031-03-12 12:01:00.000137',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe779bd86d2b0ba1c19eb98d','pig',NULL,'2031-03-12 12:01:00.000161',1,'2031-03-12 12:01:00.000607',103,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe77a66bfa62acb0d683d8ee','pig',NULL,'2031-03-12 12:01:00.000173',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe79636ccf4ed375a824ddae','yacht',NULL,'2031-03-12 12:01:00.000617',1,'2031-03-12 12:01:00.000836',52,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe796e43064335bda9ce1a88','yacht',NULL,'2031-03-12 12:01:00.000628',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7a493743fb22fb8462aac2','liars_dice',NULL,'2031-03-12 12:01:00.000847',1,'2031-03-12 12:01:00.000926',0,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7a541529ca9c2b21c34eef','liars_dice',NULL,'2031-03-12 12:01:00.000858',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7ab2b8d961e7531ec261fb','race','06dc4f5bbe7aa22404578d17b80f023d','2031-03-12 12:01:00.000952',1,'2031-03-12 12:01:00.001073',50,0,1,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7b4079eb593a47fa971ba4','race','06dc4f5bbe7aa22404578d17b80f023d','2031-03-12 12:01:00.001090',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7b589c7bca431b63770668','pig',NULL,'2031-03-12 12:01:00.001119',NULL,NULL,0,1,0,'06dc4f5bbe7b54553af773cb79b40e18',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7b72ae7ddae6adcd1a0619','three_dice',NULL,'2031-03-12 12:01:00.001140',1,'2031-03-12 12:01:00.001155',6,1,0,'06dc4f5bbe7b54553af773cb79b40e18',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7bc4c920c30fc3381ef69d','three_dice',NULL,'2031-03-12 12:01:00.001222',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7bcba7f8055946532d0f03','three_dice',NULL,'2031-03-12 12:01:00.001229',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f582af02fdec90a98a7b39dd443','race',NULL,'2031-03-12 12:00:00.000053',1,'2031-03-12 12:01:00.000108',12,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7783348380f8bff55a3811','race',NULL,'2031-03-12 12:01:00.000137',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe779bd86d2b0ba1c19eb98d','pig',NULL,'2031-03-12 12:01:00.000161',1,'2031-03-12 12:01:00.000607',93,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe77a66bfa62acb0d683d8ee','pig',NULL,'2031-03-12 12:01:00.000173',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe79636ccf4ed375a824ddae','yacht',NULL,'2031-03-12 12:01:00.000617',1,'2031-03-12 12:01:00.000836',36,0,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe796e43064335bda9ce1a88','yacht',NULL,'2031-03-12 12:01:00.000628',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7a493743fb22fb8462aac2','liars_dice',NULL,'2031-03-12 12:01:00.000847',1,'2031-03-12 12:01:00.000926',5,1,0,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7a541529ca9c2b21c34eef','liars_dice',NULL,'2031-03-12 12:01:00.000858',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7ab2b8d961e7531ec261fb','race','06dc4f5bbe7aa22404578d17b80f023d','2031-03-12 12:01:00.000952',1,'2031-03-12 12:01:00.001073',52,1,1,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7b4079eb593a47fa971ba4','race','06dc4f5bbe7aa22404578d17b80f023d','2031-03-12 12:01:00.001090',1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ranked_games" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7b589c7bca431b63770668','pig',NULL,'2031-03-12 12:01:00.001119',NULL,NULL,0,0,0,'06dc4f5bbe7b54553af773cb79b40e18',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','06dc4f5bbe7b94a6f2f2119ace9b24b9','race','06dc4f5bbe7b878f013bb8a33fea0ebf','2031-03-12 12:01:00.001174',1,'2031-03-12 12:01:00.001206',10,1,1,'06dc4f5bbe7b54553af773cb79b40e18',NULL);
INSERT INTO "ranked_games" VALUES('06dc4f5bbe7b90eb02585d142b442e13','06dc4f5bbe7b94a6f2f2119ace9b24b9','race','06dc4f5bbe7b878f013bb8a33fea0ebf','2031-03-12 12:01:00.001174',1,'2031-03-12 12:01:00.001206',10,0,1,'06dc4f5bbe7b54553af773cb79b40e18',NULL);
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
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-0',X'2A88370D071536BFD69D88844C97A4AC','06dc4f5bbe7bcba7f8055946532d0f03',1,2,'2031-03-12 12:01:00.001232');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-1',X'779EB85CE45904E95C4193F551B3F9EC','06dc4f5bbe7bd3050ab954de32dfc327',1,2,'2031-03-12 12:01:00.001239');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-2',X'10AA7683810071B7092110080C7173E2','06dc4f5bbe7bda69795f58e6c035c9dd',1,2,'2031-03-12 12:01:00.001246');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-3',X'870417848A124A2563C268DC30ECAE2F','06dc4f5bbe7be1de059f4d9db72605e6',1,2,'2031-03-12 12:01:00.001253');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-4',X'B29A53B8AC942384BD8A625C5532505B','06dc4f5bbe7be89eaf1a7fece8daca14',1,1,'2031-03-12 12:01:00.001258');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-5',X'CBBC7DA4589AA09BB1BED5EC153E5492','06dc4f582af02fdec90a98a7b39dd443',23,23,'2031-03-12 12:01:00.001262');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','key-6',X'EEC7A5BE35393003DCC0651A38F9D357','06dc4f5bbe7bc4c920c30fc3381ef69d',3,3,'2031-03-12 12:01:00.001267');
INSERT INTO "receipts" VALUES('06dc4f582af00bc436b6af1996f44f8d','stored-key',X'1D3E15309C41A2039E3D02C21DD0ACD8','06dc4f5bbe7bf683da83e16cded75130',3,3,'2031-03-12 12:01:00.001278');
CREATE TABLE refresh_tokens (
	digest VARCHAR NOT NULL, 
	login_id VARCHAR NOT NULL, 
	parent VARCHAR, 
	expires_at DATETIME NOT NULL, 
	superseded_at DATETIME, 
	CONSTRAINT pk_refresh_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_refresh_tokens_login_id FOREIGN KEY(login_id) REFERENCES logins (id) ON DELETE CASCADE
);
INSERT INTO "refresh_tokens" VALUES('457626705ece4df9ee503d7a09a475af83495f1318d3d69ab7c8d185e9e169e2','06dc4f582af00c647e9ae0488bc32efc',NULL,'2031-06-10 12:00:00.000013',NULL);
INSERT INTO "refresh_tokens" VALUES('0c6bc742c9118e50054745304560e0c5cf9bde420c67b7bab9a32762c6c4a875','06dc4f582af012123cf0f510509e3e3e',NULL,'2031-06-10 12:00:00.000019',NULL);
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
	closed_at DATETIME, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES users (id), 
	CONSTRAINT fk_reports_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "reports" VALUES('06dc4f5bbe7b4b15f388f4d1862659dc','06dc4f582af0115ca9cd190a4a3f0fc8','06dc4f5bbe7aac5bca9ba034ddf8bb00','Rude','Member 8433',NULL,NULL,NULL,'2031-03-12 12:01:00.001100',NULL);
CREATE TABLE results (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	game_id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	type VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	seats VARCHAR, 
	CONSTRAINT pk_results PRIMARY KEY (id)
);
INSERT INTO "results" VALUES('06dc4f582af027f39f2aff2e91d8dde3',1,'06dc4f582af017603e7f643a7e35b9cd',NULL,'finished','2031-03-12 12:00:00.000039','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":120,"rank":1,"won":true}]');
INSERT INTO "results" VALUES('06dc4f5bbe776c76e0e3f3b64e8b461e',2,'06dc4f582af02fdec90a98a7b39dd443',NULL,'finished','2031-03-12 12:01:00.000108','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":12,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":12,"rank":1,"won":true}]');
INSERT INTO "results" VALUES('06dc4f5bbe795f0874afa7356b6fbedf',3,'06dc4f5bbe779bd86d2b0ba1c19eb98d',NULL,'finished','2031-03-12 12:01:00.000607','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":103,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":93,"rank":2,"won":false}]');
INSERT INTO "results" VALUES('06dc4f5bbe7a44305dbf87225ff1b7ef',4,'06dc4f5bbe79636ccf4ed375a824ddae',NULL,'finished','2031-03-12 12:01:00.000836','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":52,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":36,"rank":2,"won":false}]');
INSERT INTO "results" VALUES('06dc4f5bbe7a9ee84dfc900fe4a3094b',5,'06dc4f5bbe7a493743fb22fb8462aac2',NULL,'finished','2031-03-12 12:01:00.000926','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":0,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":5,"rank":1,"won":true}]');
INSERT INTO "results" VALUES('06dc4f5bbe7b313e1cc8af594f153824',6,'06dc4f5bbe7ab2b8d961e7531ec261fb','06dc4f5bbe7aa22404578d17b80f023d','finished','2031-03-12 12:01:00.001073','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":50,"rank":2,"won":false},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":52,"rank":1,"won":true}]');
INSERT INTO "results" VALUES('06dc4f5bbe7b65174d5ebf91bb2a2d61',7,'06dc4f5bbe7b589c7bca431b63770668',NULL,'finished','2031-03-12 12:01:00.001125','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":0,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":0,"rank":2,"won":false}]');
INSERT INTO "results" VALUES('06dc4f5bbe7f4d09b23ef4552db11609',10,'06dc4f5bbe7b589c7bca431b63770668',NULL,'voided','2031-03-12 12:01:00.002125','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":0,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f582af0115ca9cd190a4a3f0fc8","score":0,"rank":2,"won":false}]');
INSERT INTO "results" VALUES('06dc4f5bbe7b83afb80922ae0b9f77a5',8,'06dc4f5bbe7b72ae7ddae6adcd1a0619',NULL,'finished','2031-03-12 12:01:00.001155','[{"seat":1,"user_id":"06dc4f582af00bc436b6af1996f44f8d","score":6,"rank":1,"won":true}]');
INSERT INTO "results" VALUES('06dc4f5bbe7bb638ae734dd031331120',9,'06dc4f5bbe7b94a6f2f2119ace9b24b9','06dc4f5bbe7b878f013bb8a33fea0ebf','finished','2031-03-12 12:01:00.001206','[{"seat":1,"user_id":"06dc4f5bbe7b8c126bfb2d5c13ff99a2","score":10,"rank":1,"won":true},{"seat":2,"user_id":"06dc4f5bbe7b90eb02585d142b442e13","score":10,"rank":2,"won":false}]');
CREATE TABLE seasons (
	id VARCHAR NOT NULL, 
	club_id VARCHAR, 
	name VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES('06dc4f5bbe7b54553af773cb79b40e18',NULL,'Spring','2031-03-12 12:01:00.001108');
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
INSERT INTO "stats" VALUES('06dc4f582af00bc436b6af1996f44f8d','three_dice',2,2,2,2,2,2,2,2,NULL,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af00bc436b6af1996f44f8d','race',2,0,0,0,1,0,0,0,50,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','race',2,2,2,2,1,1,1,1,52,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f582af00bc436b6af1996f44f8d','pig',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','pig',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af00bc436b6af1996f44f8d','yacht',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','yacht',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af00bc436b6af1996f44f8d','liars_dice',1,0,0,0,1,0,0,0,NULL,1.48750983581338232395e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','liars_dice',1,1,1,1,1,1,1,1,NULL,1.51249016418661767604e+03,68.9419741419647,1);
INSERT INTO "stats" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','race',1,1,1,1,0,0,0,0,10,1500.0,70.0,0);
INSERT INTO "stats" VALUES('06dc4f5bbe7b90eb02585d142b442e13','race',1,0,0,0,0,0,0,0,10,1500.0,70.0,0);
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
	winner_id VARCHAR, cancel_reason VARCHAR, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_club_id FOREIGN KEY(club_id) REFERENCES clubs (id), 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES users (id)
);
INSERT INTO "tournaments" VALUES('06dc4f5bbe7b361fc394fb53f812d080','Winter cup','06dc4f582af00bc436b6af1996f44f8d','06dc4f5bbe7aa22404578d17b80f023d','race','{"target":10,"dice":1,"sides":6,"bonus_face":6,"penalty_face":1,"penalty_streak":2,"max_rolls":null,"finish":"at_least","end":"all_finish"}',60,X'80F80FC556AB3483808F3FC4FD94B741A112A9FFBE7A024BE5CC466107499368','2031-03-12 12:01:00.001078',NULL,'active',NULL,NULL,NULL);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	username VARCHAR NOT NULL, 
	username_key VARCHAR, 
	display_name VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	dice_skin VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted BOOLEAN NOT NULL, admin BOOLEAN DEFAULT 0 NOT NULL, banned BOOLEAN DEFAULT 0 NOT NULL, muted BOOLEAN DEFAULT 0 NOT NULL, external BOOLEAN DEFAULT 0 NOT NULL, leaving BOOLEAN DEFAULT 0 NOT NULL, ranked BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_username_key UNIQUE (username_key)
);
INSERT INTO "users" VALUES('06dc4f582af00bc436b6af1996f44f8d','ada','ada','ada','$argon2id$v=19$m=19456,t=2,p=1$UYpRSmltjfG+dw6BEAKgFA$pcULQdbZmaN11PnBSS4XH8cq6B0JSUt6aQ9tkbIsyk4','gold','2031-03-12 12:00:00.000011',0,1,0,0,0,0,1);
INSERT INTO "users" VALUES('06dc4f582af0115ca9cd190a4a3f0fc8','guest-8e215985d75fc3d3','guest-8e215985d75fc3d3','Bob 🎲',NULL,'classic','2031-03-12 12:00:00.000017',0,0,0,0,0,0,1);
INSERT INTO "users" VALUES('06dc4f5bbe7aac5bca9ba034ddf8bb00','member-6958996f4c928433','member-6958996f4c928433','Member 8433',NULL,'classic','2031-03-12 12:01:00.000940',0,0,0,1,1,0,1);
INSERT INTO "users" VALUES('06dc4f5bbe7b8c126bfb2d5c13ff99a2','member-bba5598bfe52ca2b','member-bba5598bfe52ca2b','Member CA2B',NULL,'classic','2031-03-12 12:01:00.001164',0,0,0,0,1,0,1);
INSERT INTO "users" VALUES('06dc4f5bbe7b90eb02585d142b442e13','member-44efbb09515a1b02','member-44efbb09515a1b02','Member 1B02',NULL,'classic','2031-03-12 12:01:00.001168',0,0,0,0,1,0,1);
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
CREATE INDEX ix_games_of_club ON games (club_id, status) WHERE club_id IS NOT NULL;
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
COMMIT;

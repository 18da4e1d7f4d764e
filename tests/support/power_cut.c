/* Preloaded, this keeps in POWER_CUT_DISK what a power cut would leave of POWER_CUT_FOLDER:
 * each file's bytes as of its last sync, and the folder's names as of its last sync.
 * With POWER_CUT_DEAF set, syncs do nothing. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void keep_names(const char *folder, FILE *out) {
    DIR *dir = opendir(folder);
    struct stat file;
    for (struct dirent *entry; (entry = readdir(dir));)
        if (!fstatat(dirfd(dir), entry->d_name, &file, 0) && S_ISREG(file.st_mode))
            fprintf(out, "%lu %s\n", (unsigned long)file.st_ino, entry->d_name);
    closedir(dir);
}

/* It reads the caller's descriptor, as closing one of its own would drop SQLite's locks. */
static void keep_bytes(int fd, FILE *out) {
    char block[65536];
    ssize_t count;
    for (off_t at = 0; (count = pread(fd, block, sizeof block, at)) > 0; at += count)
        fwrite(block, 1, count, out);
}

int fsync(int fd) {
    const char *folder = getenv("POWER_CUT_FOLDER"), *disk = getenv("POWER_CUT_DISK");
    char link[64], path[PATH_MAX] = "", draft[PATH_MAX], kept[PATH_MAX];
    struct stat file;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - 1) < 0 || fstat(fd, &file)) return -1;
    if (strncmp(path, folder, strlen(folder))) return 0;
    if (getenv("POWER_CUT_DEAF")) return 0;

    snprintf(draft, sizeof draft, "%s/draft-%d", disk, gettid());
    FILE *out = fopen(draft, "w");
    if (S_ISDIR(file.st_mode)) {
        snprintf(kept, sizeof kept, "%s/names", disk);
        keep_names(folder, out);
    } else {
        snprintf(kept, sizeof kept, "%s/%lu", disk, (unsigned long)file.st_ino);
        keep_bytes(fd, out);
    }
    return fclose(out) || rename(draft, kept) ? -1 : 0;
}

int fdatasync(int fd) { return fsync(fd); }

package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	readable fs.FileMode = 0o644
	runnable fs.FileMode = 0o755
)

// A file is one part of a package, named with slashes from the package's top.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// writeFiles puts files under folder. Each takes the place of the old one by a
// rename, which works even while the old one is running.
func writeFiles(folder string, files ...file) error {
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if err := os.MkdirAll(filepath.Dir(path), runnable); err != nil {
			return err
		}
		if err := os.WriteFile(path+".new", f.content, f.mode); err != nil {
			return err
		}
		if err := os.Rename(path+".new", path); err != nil {
			return err
		}
	}
	return nil
}

// writeTarball lists no folders, so that unpacking it leaves the permissions of existing ones alone.
func writeTarball(path, top string, files []file) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	zipped := gzip.NewWriter(out)
	archive := tar.NewWriter(zipped)
	now := time.Now().Truncate(time.Second)
	for _, f := range files {
		header := tar.Header{Name: top + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: now}
		err = archive.WriteHeader(&header)
		if err == nil {
			_, err = archive.Write(f.content)
		}
		if err != nil {
			break
		}
	}
	return errors.Join(err, archive.Close(), zipped.Close(), out.Close())
}

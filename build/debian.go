package main

import (
	_ "embed"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed linux/control
var debianControl string

func (p *project) debianPackage() step {
	return p.packing("Debian package", release, func(load payload) error {
		if !p.platform().hasApt() {
			return skippedError("its dependencies can be worked out only on Debian or Ubuntu")
		}
		files := append(under("usr", freedesktopFiles(load, "foothold")),
			file{"usr/share/doc/foothold/copyright", readable, []byte(
				"The licences of what Foothold bundles are in " + noticesFile + ", in this folder.\n",
			)})
		control, err := p.controlFile(load, files)
		if err != nil {
			return err
		}
		root, err := p.stage("deb", append(files, control)...)
		if err != nil {
			return err
		}
		// The package's permissions must not depend on the builder's umask.
		if err := p.command("chmod", "-R", "u=rwX,go=rX", root).Run(); err != nil {
			return err
		}
		return p.command("dpkg-deb", "--root-owner-group", "--build", root, p.path(packagesFolder)).Run()
	})
}

func (p *project) controlFile(load payload, files []file) (file, error) {
	architecture, err := output(p.command("dpkg", "--print-architecture"))
	if err != nil {
		return file{}, err
	}
	depends, err := p.sharedLibraries(load)
	size := 0
	for _, f := range files {
		size += len(f.content)
	}
	return file{"DEBIAN/control", readable, fill(debianControl,
		"{{version}}", load.version, "{{architecture}}", architecture, "{{depends}}", depends, "{{size}}", strconv.Itoa(size/1024))}, err
}

// sharedLibraries names the packages that the release binary links to, each with the oldest version that will do.
func (p *project) sharedLibraries(load payload) (string, error) {
	// dpkg-shlibdeps expects the folders of a source package, though their control files may be empty.
	folder, err := p.stage("shlibdeps", programFile("debian/foothold/usr/bin", load),
		file{"debian/control", readable, nil}, file{"debian/foothold/DEBIAN/control", readable, nil})
	if err != nil {
		return "", err
	}
	cmd := p.command("dpkg-shlibdeps", "-O", "debian/foothold/usr/bin/foothold")
	cmd.Dir = folder
	said, err := output(cmd)
	return strings.TrimPrefix(said, "shlibs:Depends="), err
}

func under(folder string, files []file) []file {
	for i := range files {
		files[i].name = filepath.Join(folder, files[i].name)
	}
	return files
}

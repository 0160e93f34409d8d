package main

import (
	"archive/zip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

var resourceTool = tool{"build/winres", "github.com/tc-hib/go-winres"}

// windowsSteps make the installer, and a zip of the same files for those who cannot install.
func (p *project) windowsSteps() []step {
	return []step{
		p.installTool(resourceTool),
		p.compileStep(windowsRelease),
		p.compileStep(windowsConsole),
		p.packing("Windows installer and zip", windowsRelease, func(load payload) error {
			folder, err := p.stageWindows(load)
			if err != nil {
				return err
			}
			name := filepath.Join(p.path(packagesFolder), load.nameOn("windows"))
			if err := writeZip(name+".zip", folder); err != nil {
				return err
			}
			return p.compileInstaller(name+"-setup.exe", folder, load.version)
		}),
	}
}

func (p *project) stageWindows(load payload) (folder string, err error) {
	console, err := os.ReadFile(p.binaryPath(windowsConsole))
	if err != nil {
		return "", err
	}
	folder, err = p.stage("windows",
		file{"foothold.exe", runnable, load.program}, file{"foothold.com", runnable, console}, file{noticesFile, readable, load.notices})
	if err != nil {
		return "", err
	}
	return folder, errors.Join(p.addResources(folder, "foothold.exe", load.version), p.addResources(folder, "foothold.com", load.version))
}

// addResources gives a program its manifest, version and icon, which Wails looks for as resource 3.
// It patches the finished file, since a .syso would have to sit beside main.go.
func (p *project) addResources(folder, program, version string) error {
	return p.command(p.path(resourceTool.file()), "patch", "--no-backup", "--in", "build/windows/winres.json",
		"--product-version", version, "--file-version", version, filepath.Join(folder, program)).Run()
}

func (p *project) compileInstaller(installer, files, version string) error {
	// NSIS takes an icon only as an .ico file, so it gets the one that the program now has.
	resources, err := p.stage("resources")
	if err != nil {
		return err
	}
	if err := p.command(p.path(resourceTool.file()), "extract", "--dir", resources, filepath.Join(files, "foothold.exe")).Run(); err != nil {
		return err
	}
	return p.command(installerCompiler(), "-V2", "-DVERSION="+version, "-DFILES="+files, "-DOUTPUT="+installer,
		"-DICON="+filepath.Join(resources, "#3_0000.ico"), p.path("build/windows/installer.nsi")).Run()
}

// installerCompiler allows for NSIS not putting itself on the path on Windows.
func installerCompiler() string {
	if _, err := exec.LookPath("makensis"); err != nil && runtime.GOOS == "windows" {
		return os.ExpandEnv(`${ProgramFiles(x86)}\NSIS\makensis.exe`)
	}
	return "makensis"
}

func writeZip(path, folder string) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), out.Close())
}

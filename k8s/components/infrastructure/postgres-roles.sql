-- Run once with psql, as a superuser, with the passwords in the environment.
-- Each service gets a role that owns its schema and can see no other.
\getenv vendors VENDORS_PASSWORD
\getenv assessments ASSESSMENTS_PASSWORD
\getenv documents DOCUMENTS_PASSWORD
\getenv notify NOTIFY_PASSWORD
\getenv operator OPERATOR_PASSWORD

create role attestry_vendors login password :'vendors';
create role attestry_assessments login password :'assessments';
create role attestry_documents login password :'documents';
create role attestry_notify login password :'notify';
-- For the `attestry` command, which backs up and restores all four.
create role attestry_operator login password :'operator'
  in role attestry_vendors, attestry_assessments, attestry_documents, attestry_notify;

create database attestry owner attestry_operator;
\connect attestry

create extension pg_trgm;
create extension unaccent;
create schema vendors authorization attestry_vendors;
create schema assessments authorization attestry_assessments;
create schema documents authorization attestry_documents;
create schema notify authorization attestry_notify;
